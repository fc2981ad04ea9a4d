import { formatLog, type Game, type Move } from "../../engine/index.js";
import { tellRedeals, tellRefusal } from "../commentary/speech.js";
import { finishingMoves } from "../games/index.js";
import { followers } from "../model/followers.js";
import type { Playthrough } from "../model/playthrough.js";
import type { Moves, TableContext } from "./context.js";

type Parts = Pick<TableContext, "model" | "texts" | "notices" | "overlays">;

/** The visitor's intents. Each is one step of the history, however many of the engine's moves it takes. */
export function visitorMoves(table: Parts): Moves {
  const { model, overlays } = table;

  /** Null under a replay, and if another tab has just played on: the intent was meant for the cards as they lay. */
  function asSeen(): Playthrough | null {
    const seen = model.current?.game.log;
    model.sync();
    return !overlays.replay && seen === model.current?.game.log ? model.current : null;
  }

  function play(...moves: Move[]): boolean {
    const playthrough = asSeen();
    if (!playthrough) return false;
    const trial = playthrough.game.copy();
    const reason = trial.playAll(moves);
    if (reason) {
      tellRefusal(table, reason, moves[0]);
      return false;
    }
    const step = [...moves, ...followers(trial, playthrough.deal.seed, model.preferences.safeCards)];
    model.change((current) => current.play(step));
    if (model.current === playthrough) tellRedeals(table, step);
    return true;
  }

  function rewind(count: number): boolean {
    const back = (asSeen()?.game.moves.length ?? 0) - count;
    return count >= 0 && back > 0 && model.change((playthrough) => playthrough.undo(back));
  }

  function retryFrom(game: Game): void {
    overlays.close();
    const own = model.current?.game.moves.slice(0, game.moves.length) ?? [];
    if (formatLog(own) === game.log) rewind(own.length);
    else if (asSeen()) {
      model.change((playthrough) => {
        playthrough.restart();
        return playthrough.replace(game.copy());
      });
    }
  }

  return {
    play,
    rewind,
    retryFrom,
    finish() {
      const rest = model.current && finishingMoves(model.current.game);
      if (rest) play(...rest);
    },
    undo: () => asSeen() && model.change((playthrough) => playthrough.undo(playthrough.lastStep)),
    redo: () => asSeen() && model.change((playthrough) => playthrough.redo(playthrough.nextStep)),
    restart: () => asSeen() && model.change((playthrough) => playthrough.restart()),
  };
}
