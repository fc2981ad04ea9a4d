import { formatLog, type Game, type Move } from "../engine/index.js";
import { solverOf } from "../solver/games.js";
import type {
  ExplainedPlan,
  LosingMove,
  MissedChance,
  Moment,
  Review,
  WastedMoves,
} from "../solver/index.js";
import { movesSaved } from "../solver/review/moments.js";

const LISTED_MOVES = 12;

const countMoves = (count: number): string => `${count} ${count === 1 ? "move" : "moves"}`;

const listMoves = (moves: readonly Move[]): string =>
  formatLog(moves.slice(0, LISTED_MOVES)) + (moves.length > LISTED_MOVES ? " …" : "");

/** A heading, and a line for each moment. */
export function describeReview(game: Game, { moves, moments }: Review): string {
  const { describe } = solverOf(game.variant);
  const describePlan = ({ moves: plan, reasons }: ExplainedPlan): string => {
    const aims = reasons.map((reason) =>
      reason.kind === "prepares" ? "prepares later moves" : describe(reason),
    );
    return `${listMoves(plan)} (${aims.join(", ")})`;
  };
  const lines = moments.map((moment) => {
    const span = moment.kind === "wasted" ? moment.length : 1;
    const played = moves.slice(moment.at, moment.at + span);
    const text = describeMoment(moment, describePlan);
    if (moment.kind === "never-winnable" || played.length === 0) return text;
    const place = span === 1 ? `move ${moment.at + 1}` : `moves ${moment.at + 1} to ${moment.at + span}`;
    return `${place} (${listMoves(played)}): ${text}`;
  });
  const overPar = game.rules.decidedByDeal ? movesSaved(moments) : 0;
  const heading = `${game.result} after ${countMoves(moves.length)}${overPar > 0 ? `, ${overPar} over par` : ""}`;
  return [heading, ...(lines.length > 0 ? lines : ["Nothing was wasted or missed."])].join("\n");
}

function describeMoment(moment: Moment, describePlan: (plan: ExplainedPlan) => string): string {
  switch (moment.kind) {
    case "wasted":
      return `${countMoves(moment.cost)} wasted: ${describeWaste(moment)}.`;
    case "missed":
      return `${MISSES[moment.instead]}. Better: ${describePlan(moment.better)}.`;
    case "lost":
      return `${LOSSES[moment.cause]}. A win is kept by ${describePlan(moment.better)}.`;
    case "over-par":
      return `${countMoves(moment.cost)} over par: these cards had no need to be built. Better: ${describePlan(moment.better)}.`;
    case "still-winnable":
      return `The game can still be won: ${describePlan(moment.better)}.`;
    case "never-winnable":
      return moment.isProved ? "This deal cannot be won." : "No win was found even from the deal.";
  }
}

function describeWaste({ how, shorter }: WastedMoves): string {
  if (how === "circle") return "they end where they began";
  if (shorter.length > 0) return `as much is done by ${listMoves(shorter)}`;
  return `the game goes as well without ${how === "idle" ? "it" : "them"}`;
}

const MISSES: Record<MissedChance["instead"], string> = {
  deal: "the deal buried a chance in plain sight",
  "mixed-build": "a build on another suit, though its own lay open",
  "other-move": "a chance in plain sight went by",
};

const LOSSES: Record<LosingMove["cause"], string> = {
  mistake: "the game was lost here (proved). A mistake: the cards in sight spoke for another",
  "bad-luck": "the game was lost here (proved). Bad luck: the cards in sight did not warn of it",
  "move-limit": "after this move, no win was found that fits into the limit on moves",
  unknown: "no win was found after this move, though there may be one",
};
