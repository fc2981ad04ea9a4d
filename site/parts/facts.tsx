import type { FC } from "hono/jsx";
import type { DealSummary, Difficulty } from "../../client/index.js";
import { RULES } from "../../engine/index.js";
import type { DealName } from "../paths.js";
import type { Text } from "../text/formats.js";

/** As in "25 December 2026", "Deal 17" or "Seed 1843021". A classic deal's seed is its number. */
export function dealName(text: Text, { variant, date, number, seed }: DealName): string {
  if (date) return text.format.date(date);
  return number || RULES[variant].classicDeals ? text.deal.numbered(number ?? seed) : text.deal.seeded(seed);
}

export const dealTitle = (text: Text, deal: DealName): string =>
  `${text.variants[deal.variant]}, ${dealName(text, deal)}`;

export const Level: FC<{ text: Text; difficulty: Difficulty | null }> = ({ text, difficulty }) =>
  difficulty && <span class={`level ${difficulty}`}>{text.difficulties[difficulty]}</span>;

/** What to aim for: the target, or par while the deal has none. */
export function goalOf(text: Text, { target, par, status }: DealSummary): string {
  if (target !== null) return text.target(target);
  return par === null ? text.statuses[status] : text.par(par);
}

/** A deal's goal and difficulty. Without a goal it is not proven, so then it says that. */
export const Measures: FC<{ text: Text; deal: DealSummary }> = ({ text, deal }) =>
  deal.par === null ? (
    <span class="unproven">{text.statuses[deal.status]}</span>
  ) : (
    <>
      <span class="goal">{goalOf(text, deal)}</span> <Level text={text} difficulty={deal.difficulty} />
    </>
  );

/** One picture for all three stars, of which the style sheet fills in as many as were earned. */
export const Stars: FC<{ text: Text; count: number }> = ({ text, count }) => (
  <span class="stars" role="img" aria-label={text.stars(count)} data-stars={count} />
);
