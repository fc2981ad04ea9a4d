// What a list shows of a name, a win or a league.
import type { AdminLeague, AdminWin, Found } from "../../../client/index.js";
import { VARIANT_NAMES } from "../../../engine/index.js";
import { counted, moment, playerTag } from "./format.js";

export interface Row {
  id: string;
  /** Null for a win of a player with no name. */
  name: string | null;
  details: string[];
  /** Whom the row belongs to, if anyone. */
  player: { id: string; name: string | null } | null;
  win?: AdminWin;
  league?: AdminLeague;
}

const describePlayer = (id: string, league: string | null): string =>
  `${league ? "signed-in reader" : "player"} ${playerTag(id)}`;

export const nameRow = ({ player, league, name, namedAt }: Found["names"][number]): Row => ({
  id: player,
  name,
  player: { id: player, name },
  details: [describePlayer(player, league), ...(namedAt ? [moment(namedAt)] : [])],
});

export function winRow(win: AdminWin): Row {
  const { id, name, player, league, variant, date, number, seed } = win;
  const details = [
    `${VARIANT_NAMES[variant]}, ${date ?? (number ? `deal ${number}` : `seed ${seed}`)}`,
    counted(win.moveCount, "move") + (win.assisted ? ", assisted" : ""),
    player ? describePlayer(player, league) : "no player",
    moment(win.recordedAt),
  ];
  return { id, name, details, player: player ? { id: player, name } : null, win };
}

export function leagueRow(league: AdminLeague): Row {
  const { id, name, owner, ownerName } = league;
  const details = [
    league.signed ? "signed league" : "open league",
    counted(league.members, "member"),
    owner ? `owned by ${ownerName ?? describePlayer(owner, null)}` : "no owner",
    moment(league.createdAt),
  ];
  return { id, name, details, player: owner ? { id: owner, name: ownerName } : null, league };
}
