import { formatCard, formatLog, type Game } from "../engine/index.js";
import type { ExplainedPlan, HintReason, LosingMove, Moment, Review, WastedMoves } from "../solver/index.js";

const countMoves = (count: number): string => `${count} ${count === 1 ? "move" : "moves"}`;

/** A heading, and a line for each moment. */
export function describeReview(game: Game, { moves, moments }: Review): string {
  const lines = moments.map((moment) => {
    const span = moment.kind === "wasted" ? moment.length : 1;
    const played = moves.slice(moment.at, moment.at + span);
    if (moment.kind === "never-winnable" || played.length === 0) return describeMoment(moment);
    const place = span === 1 ? `move ${moment.at + 1}` : `moves ${moment.at + 1} to ${moment.at + span}`;
    return `${place} (${formatLog(played)}): ${describeMoment(moment)}`;
  });
  const overPar = moments.reduce((sum, moment) => sum + (moment.kind === "over-par" ? moment.cost : 0), 0);
  const heading = `${game.result} after ${countMoves(moves.length)}${overPar > 0 ? `, ${overPar} over par` : ""}`;
  return [heading, ...(lines.length > 0 ? lines : ["Nothing was wasted or missed."])].join("\n");
}

function describeMoment(moment: Moment): string {
  switch (moment.kind) {
    case "wasted":
      return `${countMoves(moment.cost)} wasted: ${WASTES[moment.how]}.`;
    case "missed":
      return `a chance in plain sight: ${describePlan(moment.better)}.`;
    case "lost":
      return describeLoss(moment);
    case "over-par":
      return `${countMoves(moment.cost)} over par: these cards had no need to be built. ${describePlan(moment.better)}.`;
    case "still-winnable":
      return `The game can still be won: ${describePlan(moment.better)}.`;
    case "never-winnable":
      return moment.isProved ? "This deal cannot be won." : "No win was found even from the deal.";
  }
}

const WASTES: Record<WastedMoves["how"], string> = {
  circle: "they end where they began",
  detour: "the same cards were moved twice",
  idle: "it gained nothing, and nothing came of it",
};

function describeLoss({ isProved, cause, better }: LosingMove): string {
  const loss = isProved ? "the game was lost here (proved)" : "no win was found after this move";
  const blame =
    cause === "mistake"
      ? "A mistake: the cards in sight spoke for another"
      : "Bad luck: the cards in sight did not warn of it";
  return `${loss}. ${blame}. A win is kept by ${describePlan(better)}.`;
}

const describePlan = ({ moves, reasons }: ExplainedPlan): string =>
  `${formatLog(moves)} (${reasons.map(describeReason).join(", ")})`;

function describeReason(reason: HintReason): string {
  switch (reason.kind) {
    case "completes-run":
      return "completes a run";
    case "turns-up":
      return `turns up a card in column ${reason.column + 1}`;
    case "empties-column":
      return `empties column ${reason.column + 1}`;
    case "joins-suit":
      return "joins a suit";
    case "sorts":
      return `sorts through empty column ${reason.column + 1}`;
    case "fills-columns":
      return "leaves no column empty, for the deal";
    case "tidies":
      return "tidies before the deal";
    case "deals":
      return "deals";
    case "prepares":
      return "prepares later moves";
    case "to-foundation":
      return `takes ${formatCard(reason.card)} to its foundation`;
    case "frees":
      return `frees ${formatCard(reason.card)} for its foundation`;
    case "due-anyway":
      return "is due before the redeal anyway";
    case "uncovers":
      return `uncovers ${formatCard(reason.card)}`;
    case "redeals":
      return "redeals";
  }
}
