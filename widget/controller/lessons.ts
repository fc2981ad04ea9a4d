import type { Playthrough } from "../model/playthrough.js";
import type { Play } from "../view/state.js";
import type { TableContext } from "./context.js";

type Parts = Pick<TableContext, "model" | "display" | "requestRender">;

/** Whether each was its player's first game of its kind, as judged before its first move. */
const firsts = new WeakMap<Playthrough, boolean>();

/** Without storage nobody could be told from a newcomer, and the lesson would come at every visit. */
export function lessonOf({ model, display, requestRender }: Parts): Play["lesson"] {
  const { current, account } = model;
  if (!current?.isKept || display.noHints) return null;
  const { game } = current.game.rules;
  const key = `lesson:${game}`;
  if (!firsts.has(current)) firsts.set(current, !account.hasPlayed(game) && !account.store.storage.get(key));
  const end = (): void => {
    firsts.set(current, false);
    account.store.write(key, {});
    requestRender();
  };
  return firsts.get(current) ? { end } : null;
}
