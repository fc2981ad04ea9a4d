// What can be done to ticked rows, and what each action will do.
import type { Removals, Removed } from "../../../client/index.js";
import { playerTag } from "./format.js";
import type { Row } from "./rows.js";

/** One thing that a removal will act on. */
export interface Target {
  id: string;
  name: string | null;
  detail: string;
  consequence: string;
}

export interface Removal {
  of: keyof Removed;
  verb: string;
  done: string;
  noun: string;
  /** Null if there is nothing of this kind in the row. */
  targetIn(row: Row): Target | null;
}

const playerIn = ({ player }: Row, consequence: string): Target | null =>
  player && { ...player, detail: `player ${playerTag(player.id)}`, consequence };

export const REMOVALS: Removal[] = [
  {
    of: "wins",
    verb: "Remove",
    done: "Removed",
    noun: "win",
    targetIn: ({ id, name, details, win }) => {
      const consequence =
        "A removed win leaves ranks, streaks and standings, and its player cannot record it again.";
      return win ? { id, name, detail: details.slice(0, 2).join(" · "), consequence } : null;
    },
  },
  {
    of: "names",
    verb: "Remove",
    done: "Removed",
    noun: "name",
    targetIn: (row) =>
      row.league || row.name === null
        ? null
        : playerIn(
            row,
            "The wins stay. The player can choose another name, but not this one or one like it.",
          ),
  },
  {
    of: "leagues",
    verb: "Delete",
    done: "Deleted",
    noun: "league",
    targetIn: ({ id, name, details, league }) => {
      const consequence = league?.signed
        ? "A signed league's readers exist only through it, so they are erased with all their wins."
        : "An open league's standings and link are gone. Its members keep their wins.";
      return league ? { id, name, detail: details.slice(0, 2).join(" · "), consequence } : null;
    },
  },
  {
    of: "players",
    verb: "Bar",
    done: "Barred",
    noun: "player",
    targetIn: (row) =>
      playerIn(
        row,
        "A barred player loses their name, all their wins and their places in leagues, and a league that they own is left without an owner. Their secret can store nothing again, though they can make a new one.",
      ),
  },
];

/** Each once, though several rows may be one player's. */
export function targetsOf({ targetIn }: Removal, rows: readonly Row[]): Target[] {
  const targets = rows.flatMap((row) => targetIn(row) ?? []);
  return [...new Map(targets.map((target) => [target.id, target])).values()];
}

/** The service refuses it if a name has changed since it was shown. A win never changes. */
export const requestFor = ({ of }: Removal, targets: readonly Target[]): Removals => ({
  [of]: targets.map(({ id }) => id),
  shown: of === "wins" ? [] : targets.map(({ id, name }) => ({ id, name })),
});
