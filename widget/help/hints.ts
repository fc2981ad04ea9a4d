import { formatLog, type Game, type Move } from "../../engine/index.js";
import type { Hint, NoWin } from "../../solver/index.js";
import type { Inquiry, Parts } from "./inquiry.js";
import { describeHint, sentences, wordsOf } from "./words.js";

const CHOICE_KEY = "hints";

interface Choice {
  isAlwaysWanted: boolean;
}

/** The Hint button. On a deal that has had no help, it first says what a hint costs. */
export async function offerHint(inquiry: Inquiry): Promise<void> {
  const { model, notices } = inquiry.table;
  const { store } = model.account;
  const show = (): Promise<unknown> => giveHint(inquiry.renewed(), "any");
  if (model.current?.assisted || store.read<Choice>(CHOICE_KEY).isAlwaysWanted === true) {
    await giveHint(inquiry, "any");
    return;
  }
  const always = (): Promise<unknown> => {
    store.write<Choice>(CHOICE_KEY, { isAlwaysWanted: true });
    return show();
  };
  notices.show(() => {
    const words = wordsOf(inquiry.table);
    const actions = [
      { label: words.showHint, run: show },
      { label: words.alwaysShowHints, run: always },
    ];
    return { message: words.hintCosts, actions };
  });
}

/** Shows a hint and gives its move. Where there is no move to show, it costs nothing. */
export async function giveHint(inquiry: Inquiry, accepted: "any" | "proven"): Promise<Move | null> {
  const { table, game, adviser, signal } = inquiry;
  const search = async (): Promise<[hint: Hint | NoWin | "won", movesLeft?: number]> => {
    const hint = await adviser.hint(game.moves, { signal });
    // Where only the number of moves is at stake, the solver's line is a shortest one.
    const line = game.rules.decidedByDeal ? await adviser.winningLine(game.moves, { signal }) : null;
    return [hint, Array.isArray(line) ? line.length : undefined];
  };
  const [hint, movesLeft] = (await inquiry.wait("thinking", search())) ?? [];
  if (!hint || hint === "won") return null;
  if (typeof hint === "string" || (hint.basis === "unproven" && accepted === "proven")) {
    inquiry.tellNoWin(typeof hint === "string" ? hint : "gave-up");
    return null;
  }
  table.model.actions.markAssisted();
  showHint(table, game, hint, movesLeft);
  return hint.move;
}

function showHint(table: Parts, game: Game, hint: Hint, movesLeft?: number): void {
  const { model, moves, notices, features } = table;
  const playthrough = model.current;
  const rest = hint.moves.slice(hint.played);
  // A listener may change the deal between two moves.
  const playRest = (): unknown => rest.every((move) => model.current === playthrough && moves.play(move));
  notices.show(() => {
    const words = wordsOf(table);
    const actions = [{ label: words.playIt, run: (): unknown => moves.play(hint.move) }];
    if (rest.length > 1) actions.push({ label: words.playPlan, run: playRest });
    if (hint.basis === "unproven" && game.moves.length > 0) {
      actions.push({ label: words.goBack, run: () => features.ask("take-back") });
    }
    const shortest = movesLeft === undefined ? "" : words.shortest(movesLeft);
    return { message: sentences(describeHint(words, game, hint), shortest), actions };
  }, rest);
  table.overlays.afterPlay = () => {
    const now = model.current;
    const isFollowed = now === playthrough && now?.game.log === formatLog([...game.moves, hint.move]);
    if (now && isFollowed && rest.length > 1 && !table.display.noHints) {
      showHint(table, now.game, { ...hint, played: hint.played + 1, move: rest[1] });
    }
  };
}
