import type { Inquiry } from "./inquiry.js";

/** "Can I still win?" It costs nothing if the solver cannot say, or says only what the table already shows. */
export async function tellIfWinnable(inquiry: Inquiry): Promise<void> {
  const { table, game, adviser, signal } = inquiry;
  const line = await inquiry.wait("thinking", adviser.winningLine(game.moves, { signal }));
  if (!line) return;
  if (line !== "gave-up" && game.result === "unfinished") table.model.actions.markAssisted();
  if (Array.isArray(line)) inquiry.tell((words) => words.yes);
  else inquiry.tellNoWin(line);
}

/** "Take me back to where I could." It costs nothing if no such place is found. */
export async function takeBack(inquiry: Inquiry): Promise<void> {
  const { table, game, adviser, signal } = inquiry;
  const onProgress = (share: number): void => inquiry.showProgress(share);
  onProgress(0);
  const found = await inquiry.wait("lookingBack", adviser.lastChance(game.moves, { signal, onProgress }));
  if (!found) return;
  const { at } = found;
  if (at === null) {
    if (game.rules.decidedByDeal) inquiry.tellNoWin("unwinnable");
    else inquiry.tell((words) => words.nowhere);
    return;
  }
  table.model.actions.markAssisted();
  const hasMoved = table.model.actions.rewind(at);
  inquiry.tell((words) => (hasMoved ? words.wentBack(at) : words.stayed));
}
