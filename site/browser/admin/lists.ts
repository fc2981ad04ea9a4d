// The sections of the page that are lists, and where each gets its rows.
import type { FC } from "hono/jsx";
import type { AdminClient, AdminPage } from "../../../client/index.js";
import { BoardForm, type Filter, type FilterProps, SearchForm } from "./filters.js";
import { leagueRow, nameRow, type Row, winRow } from "./rows.js";

/** As many as one removal takes, so that a whole page can go at once. */
const PAGE = 100;

export interface ListKind {
  title: string;
  heading(filter: Filter): string;
  Form?: FC<FilterProps>;
  /** Null if there is nothing to list without a filter. */
  load(admin: AdminClient, filter: Filter, after?: string): Promise<AdminPage<Row> | null>;
}

async function asRows<Item>(
  page: Promise<AdminPage<Item>>,
  toRow: (item: Item) => Row,
): Promise<AdminPage<Row>> {
  const { items, next } = await page;
  return { items: items.map(toRow), next };
}

/** One request looks through a stretch of the database, so this goes on until it has something to show. */
async function search(admin: AdminClient, q: string, after?: string): Promise<AdminPage<Row>> {
  const { names, wins, leagues, next } = await admin.search(q, { after });
  const items = [...wins.map(winRow), ...leagues.map(leagueRow), ...names.map(nameRow)];
  return items.length === 0 && next ? search(admin, q, next) : { items, next };
}

export const LISTS: ListKind[] = [
  {
    title: "Find",
    heading: () => "Find a name, a league or a link",
    Form: SearchForm,
    load: async (admin, { q }, after) => (q ? search(admin, q, after) : null),
  },
  {
    title: "Names",
    heading: () => "Newest names",
    load: (admin, _, after) => asRows(admin.names({ after, limit: PAGE }), nameRow),
  },
  {
    title: "Wins",
    heading: ({ variant }) => (variant ? "Ranked wins, shortest first" : "Newest wins"),
    Form: BoardForm,
    load: (admin, board, after) => asRows(admin.wins({ ...board, after, limit: PAGE }), winRow),
  },
  {
    title: "Leagues",
    heading: () => "Newest leagues",
    load: (admin, _, after) => asRows(admin.leagues({ after, limit: PAGE }), leagueRow),
  },
];
