import { formatLog, type Game, type Move } from "../../engine/index.js";
import type { Action } from "../view/state.js";
import type { Words } from "./game-help.js";
import { type HelpContext, nameMove, sentences, wordsOf } from "./words.js";

/** Some moves to show on the table. */
export interface ShownPlan {
  readonly moves: readonly Move[];
  /** How many of them have been made. */
  readonly played: number;
  /** What introduces a plan of one move. */
  heading(words: Words): string;
  /** What follows the move's name. */
  why(words: Words, game: Game): string;
  moreActions?(words: Words): Action[];
}

/** Points out a plan's moves from the table's game, and keeps them on show for as long as the visitor follows them. */
export function showPlan(context: HelpContext, plan: ShownPlan): void {
  const { model, moves, notices, overlays, display } = context.table;
  const playthrough = model.current;
  if (!playthrough) return;
  const { game } = playthrough;
  const rest = plan.moves.slice(plan.played);
  notices.show(() => {
    const words = wordsOf(context);
    const heading =
      plan.moves.length > 1 ? words.planStep(plan.played + 1, plan.moves.length) : plan.heading(words);
    const actions: Action[] = [{ label: words.playIt, run: () => moves.play(rest[0]) }];
    if (rest.length > 1) actions.push({ label: words.playPlan, run: () => moves.play(...rest) });
    return {
      message: sentences(heading, nameMove(words, game, rest[0]), plan.why(words, game)),
      actions: [...actions, ...(plan.moreActions?.(words) ?? [])],
    };
  }, rest);
  overlays.afterPlay = () => {
    // Safe cards may have followed the move, so the visitor can be more than one step on.
    const made = playthrough.game.moves.length - game.moves.length;
    const isFollowed = playthrough.game.log === formatLog([...game.moves, ...rest.slice(0, made)]);
    if (model.current === playthrough && isFollowed && made > 0 && made < rest.length && !display.noHints) {
      showPlan(context, { ...plan, played: plan.played + made });
    }
  };
}
