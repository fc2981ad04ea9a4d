import type { FC } from "hono/jsx";
import type { DealSummary, Difficulty } from "../../client/index.js";
import type { DealName } from "../paths.js";
import type { Text } from "../text/index.js";

/** As in "25 December 2026", "Deal 17" or "Seed 1843021". */
export function dealName(text: Text, { date, number, seed }: DealName): string {
  if (date) return text.format.date(date);
  return number ? text.deal.numbered(number) : text.deal.seeded(seed);
}

export const dealTitle = (text: Text, deal: DealName): string =>
  `${text.variants[deal.variant]}, ${dealName(text, deal)}`;

export const Level: FC<{ text: Text; difficulty: Difficulty | null }> = ({ text, difficulty }) =>
  difficulty && <span class={`level ${difficulty}`}>{text.difficulties[difficulty]}</span>;

/** A deal's par and difficulty. Without them it is not proven, so then it says that. */
export const Measures: FC<{ text: Text; deal: DealSummary }> = ({ text, deal }) =>
  deal.par === null ? (
    <Status text={text} deal={deal} />
  ) : (
    <>
      <span class="par">{text.par(deal.par)}</span> <Level text={text} difficulty={deal.difficulty} />
    </>
  );

export const Facts: FC<{ text: Text; deal: DealSummary }> = ({ text, deal }) => (
  <>
    <Measures text={text} deal={deal} /> {deal.par !== null && <Status text={text} deal={deal} />}
  </>
);

const Status: FC<{ text: Text; deal: DealSummary }> = ({ text, deal: { status } }) => (
  <span class={`status ${status}`}>{text.statuses[status]}</span>
);
