import type { Inquiry } from "./inquiry.js";

/** "Can I still win?" It costs nothing if the solver cannot say, or says nothing about the visitor's own play. */
export async function tellIfWinnable(inquiry: Inquiry): Promise<void> {
  const { game, adviser, signal } = inquiry;
  const charge = await inquiry.askLeave("answer", inquiry.isAboutDeal || game.result === "lost");
  const line = charge && (await inquiry.wait("thinking", adviser.winningLine(game.moves, { signal })));
  if (!line) return;
  if (line !== "gave-up") charge();
  if (Array.isArray(line)) inquiry.tell((words) => words.yes);
  else inquiry.tellNoWin(line);
}

/** "Take me back to where I could." It costs nothing if no such place is found, or no move could have mattered. */
export async function takeBack(inquiry: Inquiry): Promise<void> {
  const { table, game, adviser, signal } = inquiry;
  const charge = await inquiry.askLeave("answer", inquiry.isAboutDeal);
  if (!charge) return;
  const onProgress = (share: number): void => inquiry.showProgress(share);
  onProgress(0);
  const found = await inquiry.wait("lookingBack", adviser.lastChance(game.moves, { signal, onProgress }));
  if (!found) return;
  const { at, isProved } = found;
  if (at === null) {
    if (inquiry.isAboutDeal) inquiry.tellNoWin(isProved ? "unwinnable" : "gave-up");
    else inquiry.tell((words) => words.nowhere);
    return;
  }
  charge();
  const goesBack = at < game.moves.length;
  if (goesBack) table.moves.rewind(at);
  inquiry.tell((words) => (goesBack ? words.wentBack(at) : words.stayed));
}
