import { codeOf } from "../model/errors.js";
import type { Playthrough } from "../model/playthrough.js";
import type { TableContext } from "./context.js";
import type { StandingNotice } from "./notices.js";

type Parts = Pick<TableContext, "model" | "texts" | "requests">;

/**
 * What there is to say about the table as it stands, the most pressing first.
 * Those that are made here are needed even when no lazy part can be loaded.
 */
export function standingNotices(parts: Parts, remarks: StandingNotice[] = []): StandingNotice[] {
  const { current } = parts.model;
  if (!current) return [remarks[0] ?? failure(parts) ?? { id: "loading", message: parts.texts.text.loading }];
  const notices = [...remarks, failure(parts), ending(parts, current), standIn(parts) ?? warning(parts)];
  return notices.filter((notice) => notice !== null);
}

export function ending(
  { texts: { text } }: Pick<Parts, "texts">,
  { game }: Playthrough,
): StandingNotice | null {
  if (game.loss) return { id: "end", message: text.lost };
  return game.result === "won" ? { id: "end", message: text.won(game.moves.length) } : null;
}

/** The way back to the deal that was asked for. */
export function standIn(parts: Pick<Parts, "model" | "texts">): StandingNotice | null {
  const { choice } = parts.model;
  const { text } = parts.texts;
  const { realDeal } = choice;
  if (!realDeal) return null;
  const message = `${text.standInNote} ${warning(parts)?.message ?? ""}`.trim();
  return { id: "stand-in", message, actions: [{ label: text.realDeal, run: () => choice.pick(realDeal) }] };
}

function warning({
  model: { current, choice },
  texts,
}: Pick<Parts, "model" | "texts">): StandingNotice | null {
  if (choice.isLoading || current?.game.result !== "unfinished") return null;
  const { status } = current.deal;
  return status === "winnable" ? null : { id: "status", message: texts.text.warnings[status] };
}

export function failure({ model, texts: { text }, requests }: Parts): StandingNotice | null {
  const { choice } = model;
  if (!choice.failure) return null;
  const { error, request } = choice.failure;
  const message = codeOf(error) === "network-error" ? text.unreachable : (error as Error).message;
  const actions = [{ label: text.localDeal, run: () => requests.dealLocally() }];
  if (request && model.api) actions.unshift({ label: text.retry, run: () => choice.pick(request) });
  return { id: "failure", message, actions };
}
