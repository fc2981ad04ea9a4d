import type { Variant } from "../../client/index.js";
import { Mark, type MarkState } from "../parts/mark.js";
import type { Text } from "../text/formats.js";
import { type SavedGame, savedGames, visitor } from "./device.js";
import { one } from "./dom.js";
import { draw } from "./draw.js";

export const isUnfinished = ({ result, moves }: SavedGame): boolean =>
  result === "unfinished" && moves !== "";

/** By seed, what only this device knows of a variant's deals. */
export function marksOnDevice(variant: Variant): Map<number, MarkState> {
  const marks = new Map<number, MarkState>();
  for (const { deal } of savedGames().filter(isUnfinished)) {
    if (deal.variant === variant) marks.set(deal.seed, { kind: "unfinished" });
  }
  for (const { submission: win } of visitor.waitingWins())
    if (win.variant === variant) marks.set(win.seed, { kind: "waiting" });
  return marks;
}

/** Marks the link to a deal, or takes its mark away. */
export function markLink(link: HTMLElement, text: Text, state: MarkState | undefined): void {
  draw(one("[data-mark]", link), state && <Mark text={text} state={state} />);
}
