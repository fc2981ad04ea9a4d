// What the three lists show, and what can be done to their rows.
import type {
  AdminClient,
  AdminLeague,
  AdminName,
  AdminPage,
  AdminWin,
  Removals,
  Variant,
} from "../../../client/index.js";
import { VARIANT_NAMES } from "../../../engine/index.js";
import { paths } from "../../paths.js";
import { counted, moment } from "./format.js";

export interface Row {
  id: string;
  /** Null for a win of a player with no name. */
  name: string | null;
  details: string[];
  /** Whom the row belongs to, if anyone. */
  player: string | null;
  href?: string;
  league?: AdminLeague;
}

export interface Removal {
  of: keyof Removals;
  verb: string;
  done: string;
  noun: string;
  consequence: string;
  /** Null if there is nothing of this kind in the row. */
  idIn(row: Row): string | null;
}

export interface Query {
  after?: string;
  limit: number;
  variant?: Variant;
  date?: string;
  seed?: number;
}

export interface ListKind {
  title: string;
  removals: Removal[];
  /** Whether it can be narrowed to one deal's open board. */
  hasBoards?: boolean;
  load(admin: AdminClient, query: Query): Promise<AdminPage<Row>>;
}

const REMOVE_WINS: Removal = {
  of: "wins",
  verb: "Remove",
  done: "Removed",
  noun: "win",
  consequence: "A removed win leaves ranks, streaks and standings, and its player cannot record it again.",
  idIn: (row) => row.id,
};

const REMOVE_NAMES: Removal = {
  of: "names",
  verb: "Remove",
  done: "Removed",
  noun: "name",
  consequence: "The wins stay. The player can choose another name, but not this one or one like it.",
  idIn: (row) => (row.name === null ? null : row.player),
};

const DELETE_LEAGUES: Removal = {
  of: "leagues",
  verb: "Delete",
  done: "Deleted",
  noun: "league",
  consequence: "A deleted league's standings and link are gone. Its members' wins stay.",
  idIn: (row) => row.id,
};

const BAR_PLAYERS: Removal = {
  of: "players",
  verb: "Bar",
  done: "Barred",
  noun: "player",
  consequence:
    "A barred player loses their name, all their wins and their places in leagues. Their secret can store nothing again.",
  idIn: (row) => row.player,
};

const nameRow = ({ player, name, namedAt }: AdminName): Row => ({
  id: player,
  name,
  player,
  details: [moment(namedAt)],
});

function winRow(win: AdminWin): Row {
  const { id, name, player, variant, date, number, seed } = win;
  const details = [
    `${VARIANT_NAMES[variant]}, ${date ?? (number ? `deal ${number}` : `seed ${seed}`)}`,
    counted(win.moveCount, "move") + (win.assisted ? ", assisted" : ""),
    // Enough of the id to see which wins are one player's.
    player ? `player ${player.slice(0, 6)}` : "no player",
    moment(win.recordedAt),
  ];
  return { id, name, player, details, href: paths.win(id) };
}

function leagueRow(league: AdminLeague): Row {
  const { id, name, owner, ownerName } = league;
  const details = [
    league.signed ? "signed" : "open",
    counted(league.members, "member"),
    owner ? `owned by ${ownerName ?? `player ${owner.slice(0, 6)}`}` : "no owner",
    moment(league.createdAt),
  ];
  return { id, name, player: owner, details, league };
}

async function asRows<Item>(
  page: Promise<AdminPage<Item>>,
  toRow: (item: Item) => Row,
): Promise<AdminPage<Row>> {
  const { items, next } = await page;
  return { items: items.map(toRow), next };
}

export const LISTS: ListKind[] = [
  {
    title: "Names",
    removals: [REMOVE_NAMES, BAR_PLAYERS],
    load: (admin, query) => asRows(admin.names(query), nameRow),
  },
  {
    title: "Wins",
    removals: [REMOVE_WINS, REMOVE_NAMES, BAR_PLAYERS],
    hasBoards: true,
    load: (admin, query) => asRows(admin.wins(query), winRow),
  },
  {
    title: "Leagues",
    removals: [DELETE_LEAGUES, { ...BAR_PLAYERS, noun: "owner" }],
    load: (admin, query) => asRows(admin.leagues(query), leagueRow),
  },
];
