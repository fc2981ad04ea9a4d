import type { Deal, DealSummary } from "../client/types.js";
import {
  findDaily,
  findSeed,
  improviseDaily,
  type LibrarySummary,
  listDailies,
  type ProvenDeal,
  readLibraries,
} from "../db/deals.js";
import { addDays, daysBetween, hasOpened, isOpen, latestOpened, openDates } from "../engine/calendar.js";
import { deckOf, formatCard, Game, RULES, type Variant } from "../engine/index.js";

/** It names each field, so that a proof or another private one cannot slip into an answer. */
export function withDeck(deal: DealSummary): Deal {
  const { variant, seed, number, date, status, par, target, difficulty } = deal;
  const deck = deckOf(variant, seed).map(formatCard);
  return { variant, seed, number, date, status, par, target, difficulty, deck };
}

function unknownDeal(variant: Variant, seed: number): ProvenDeal {
  return {
    variant,
    seed,
    number: null,
    date: null,
    status: RULES[variant].classicDeals?.unwinnable.includes(seed) ? "unwinnable" : "unchecked",
    par: null,
    target: null,
    difficulty: null,
    solution: null,
  };
}

/** The one way from a seed to its deal, so that no route can tell an unopened daily from an unknown seed. */
export async function dealOfSeed(
  d1: D1Database,
  variant: Variant,
  seed: number,
  now: number,
): Promise<ProvenDeal> {
  const deal = await findSeed(d1, variant, seed);
  return deal && (deal.date === null || hasOpened(deal.date, now)) ? deal : unknownDeal(variant, seed);
}

export const isOpenDaily = ({ date }: DealSummary, now: number): boolean =>
  date !== null && isOpen(date, now);

/** Those of some variants of which the database holds a library. */
export async function onOffer(d1: D1Database, variants: readonly Variant[]): Promise<Variant[]> {
  return (await readLibraries(d1))
    .map(({ variant }) => variant)
    .filter((variant) => variants.includes(variant));
}

/** The daily of a date that has opened. If a library's schedule lacks an open date, this fixes a deal for it. */
export async function dealOfDate(
  d1: D1Database,
  variant: Variant,
  date: string,
  now: number,
): Promise<DealSummary | undefined> {
  let daily = await findDaily(d1, variant, date);
  if (daily || !isOpen(date, now) || (await onOffer(d1, [variant])).length === 0) return daily;
  // A second round is needed only if the random seed was on file already.
  while (!daily) daily = await improviseDaily(d1, { ...randomDeal(variant), date }, now);
  return daily;
}

/** The dailies between two dates that have opened, both included. */
export async function dailiesBetween(
  d1: D1Database,
  variants: readonly Variant[],
  [first, last]: [string, string],
  now: number,
): Promise<DealSummary[]> {
  const deals = await listDailies(d1, variants, first, last);
  const lacking = openDates(now)
    .filter((date) => first <= date && date <= last)
    .flatMap((date) => variants.map((variant) => ({ variant, date })))
    .filter(({ variant, date }) => !deals.some((deal) => deal.variant === variant && deal.date === date));
  if (lacking.length === 0) return deals;
  // An open date that the schedule lacks gets its deal now, or a cached list would miss it.
  await Promise.all(lacking.map(({ variant, date }) => dealOfDate(d1, variant, date, now)));
  return listDailies(d1, variants, first, last);
}

/** For how many coming dates in a row each of the libraries has a daily. */
export function dailiesLeftIn(libraries: LibrarySummary[], now: number): number {
  const next = addDays(latestOpened(now), 1);
  const stretches = libraries.map(({ schedule }) =>
    schedule.find(({ first, last }) => first <= next && next <= last),
  );
  if (stretches.length === 0) return 0;
  return Math.min(...stretches.map((stretch) => (stretch ? daysBetween(next, stretch.last) + 1 : 0)));
}

/** Proven winnable if one play-through can decide the game, and unchecked if that would take a search. */
function randomDeal(variant: Variant): ProvenDeal {
  for (;;) {
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    // Lines for the well-known game numbers are published.
    if (seed <= (RULES[variant].classicDeals?.solvedUpTo ?? -1)) continue;
    const deal = unknownDeal(variant, seed);
    if (!RULES[variant].decidedByDeal) return deal;
    const game = playThrough(Game.fromSeed(variant, seed));
    const par = game.moves.length;
    if (game.result === "won") return { ...deal, status: "winnable", par, target: par, solution: game.log };
  }
}

/** Any order of play would do; foundation moves first keep the log short. */
function playThrough(game: Game): Game {
  for (let moves = game.legalMoves(); moves.length > 0; moves = game.legalMoves()) {
    game.play(moves.find((move) => move.kind === "foundation") ?? moves[0]);
  }
  return game;
}
