import { type Game, type Log, type Move, parseLog, type Reason } from "../../engine/index.js";
import { tellRefusal } from "../commentary/speech.js";
import { TableError } from "../device/errors.js";
import type { Playthrough } from "../model/playthrough.js";
import type { TableContext } from "./context.js";

type Parts = Pick<TableContext, "model" | "texts" | "notices" | "overlays">;

/** The element's methods. They add no moves of their own, and report a failure instead of throwing. */
export class HostCalls {
  readonly #parts: Parts;
  readonly #report: (error: unknown) => void;

  constructor(parts: Parts, report: (error: unknown) => void) {
    this.#parts = parts;
    this.#report = report;
  }

  play(token: string): boolean {
    const { model, overlays } = this.#parts;
    const playthrough = this.#playthrough();
    const parsed = playthrough && this.#parse(token);
    if (!parsed) return false;
    if (parsed.length !== 1) return this.#fail("unreadable-log", "play() takes exactly one move.");
    overlays.close();
    const judged = playthrough.game.judge(parsed[0]);
    if (typeof judged !== "string") return model.change(() => playthrough.play(parsed));
    tellRefusal(this.#parts, judged, parsed[0]);
    return this.#failMove(playthrough.game, judged);
  }

  load(log: Log): boolean {
    const game = this.gameAfter(log);
    return game !== null && this.#parts.model.change((playthrough) => playthrough.replace(game));
  }

  /** A log played on the table's deal, apart from the visitor's game; null if it cannot be. */
  gameAfter(log: Log): Game | null {
    const game = this.#playthrough()?.gameAfter([]);
    const parsed = game && this.#parse(log);
    if (!parsed) return null;
    const reason = game.playAll(parsed);
    return reason ? this.#failMove(game, reason) || null : game;
  }

  #playthrough(): Playthrough | null {
    const { current } = this.#parts.model;
    if (!current) this.#fail("not-ready", "There is no deal yet. Wait for solitaire-ready.");
    return current;
  }

  #parse(log: Log): Move[] | null {
    try {
      return parseLog(log);
    } catch (error) {
      this.#report(error);
      return null;
    }
  }

  #failMove({ moves }: Game, reason: Reason): false {
    return this.#fail("illegal-move", `Move ${moves.length + 1} is illegal: ${reason}.`);
  }

  #fail(code: string, message: string): false {
    this.#report(new TableError(code, message));
    return false;
  }
}
