// What the operator's requests and responses hold.
import { z } from "@hono/zod-openapi";
import type * as wire from "../../client/types.js";
import { EXAMPLE } from "./examples.js";
import * as field from "./fields.js";
import { leagueFields } from "./leagues.js";
import { DatabaseSize, gameFields, keepWinsDays } from "./outputs.js";
import { count, date, name, next, requestShape, shape } from "./shape.js";

const MAX_IDS = 100;
const PLAYER = "0b7d52e8c6a14f3e9c21a5d8f4e06b93";
const EXAMPLE_WIN = { ...EXAMPLE.wonGame, player: PLAYER, league: null, name: "Ada" };

export const NamesQuery = z.object({ after: field.afterTwoNumbers, limit: field.limit });

export const SearchQuery = z.object({
  q: field
    .inQuery(
      z.string(field.mustBe("q", "a text of 1 to 2,000 characters")).min(1).max(2000).normalize("NFC"),
      String,
    )
    .describe("A part of a name, or a text that holds an id, such as a link."),
  after: field.afterTwoNumbers,
});

export const AdminWinsQuery = z
  .object({
    after: field.cursorLike(/^\d{1,15}(\.\d{1,15})?$/),
    limit: field.limit,
    variant: field
      .inQuery(field.variant.optional(), String)
      .describe("With a `date` or a `seed`, lists that board's ranked wins."),
    date: field.inQuery(field.date.optional(), String),
    seed: field.inQuery(field.seed.optional(), String),
  })
  .refine(
    ({ variant, date, seed }) => (variant === undefined) === ((date ?? seed) === undefined),
    'A board takes a "variant", and a "date" or a "seed".',
  );

/** Cut before it is checked, since a schema would report each wrong element of a long list. */
const listOf = <Item extends z.ZodType>(list: string, item: Item) =>
  z
    .preprocess(
      (value) => (Array.isArray(value) ? value.slice(0, MAX_IDS + 1) : value),
      z
        .array(item, field.mustBe(list, `a list of up to ${MAX_IDS} ids`))
        .max(MAX_IDS, `"${list}" holds at most ${MAX_IDS} ids.`),
    )
    .optional();

const ids = (list: string) => listOf(list, z.string(field.mustBe(list, `a list of up to ${MAX_IDS} ids`)));

const SHOWN = 'Each of "shown" has an "id", and a "name" that is a string or null.';

export const Removals = requestShape<wire.Removals>("Removals", { wins: [EXAMPLE.winId], names: [PLAYER] })(
  z.object(
    {
      wins: ids("wins").describe("Wins' ids."),
      names: ids("names").describe("The ids of players who lose their names."),
      leagues: ids("leagues").describe("Leagues' ids."),
      players: ids("players").describe("The ids of players to erase and bar."),
      shown: listOf(
        "shown",
        z.object({ id: z.string(SHOWN), name: z.string(SHOWN).nullable() }, SHOWN),
      ).describe(
        "Players' and leagues' ids, each `id` with the `name` that was shown. If one has another by now, nothing is done.",
      ),
    },
    field.AN_OBJECT,
  ),
);

export const Removed = shape<wire.Removed>("Removed", { wins: 1, names: 1, leagues: 0, players: 0 })(
  z.object({ wins: count, names: count, leagues: count, players: count }),
);

export const Overview = shape<wire.Overview>("Overview", {
  days: [{ date: EXAMPLE.date, wins: 412, newPlayers: 37, used: 590 }],
  cap: 5000,
  database: EXAMPLE.storage,
  keepWinsDays: null,
  dailiesLeft: 1102,
  purging: false,
  blockedWords: 0,
  newLeagues: true,
})(
  z.object({
    days: z
      .array(z.object({ date, wins: count, newPlayers: count, used: count }))
      .describe(
        "The last 30 days in UTC, today first: each `date`, its `wins`, its `newPlayers`, and how much of the cap it `used`.",
      ),
    cap: count,
    database: DatabaseSize,
    keepWinsDays,
    dailiesLeft: count,
    purging: z
      .boolean()
      .describe(
        "Whether the rows of a deleted league, a barred player or a removed member are still being cleared away.",
      ),
    blockedWords: count.describe("How many entries the word list has."),
    newLeagues: z.boolean(),
  }),
);

const player = z.string().describe("The player's id, which is no secret and serves only in these routes.");

const league = z.string().nullable().describe("The signed league through which alone the player exists.");

const pageOf = <Item extends z.ZodType>(item: Item) => z.object({ items: z.array(item), next });

const AdminName = shape<wire.AdminName>("AdminName")(
  z.object({ player, league, name: z.string(), namedAt: z.iso.datetime() }),
);

const AdminWin = shape<wire.AdminWin>("AdminWin")(
  z.object({ ...gameFields, player: player.nullable(), league, name }),
);

export const AdminWinWithMoves = shape<wire.AdminWinWithMoves>("AdminWinWithMoves", {
  ...EXAMPLE_WIN,
  moves: EXAMPLE.game.moves,
})(
  z.object({
    ...AdminWin.shape,
    moves: z.string().describe("The canonical log, even while its daily is open."),
  }),
);

const AdminLeague = shape<wire.AdminLeague>("AdminLeague")(
  z.object({ ...leagueFields, owner: player.nullable(), ownerName: name }),
);

export const AdminNames = shape<wire.AdminPage<wire.AdminName>>("AdminNames", {
  items: [{ player: PLAYER, league: null, name: "Ada", namedAt: EXAMPLE.win.recordedAt }],
  next: null,
})(pageOf(AdminName));

export const AdminWins = shape<wire.AdminPage<wire.AdminWin>>("AdminWins", {
  items: [EXAMPLE_WIN],
  next: null,
})(pageOf(AdminWin));

export const AdminLeagues = shape<wire.AdminPage<wire.AdminLeague>>("AdminLeagues", {
  items: [],
  next: null,
})(pageOf(AdminLeague));

export const Found = shape<wire.Found>("Found", { names: [], wins: [], leagues: [], next: "41200.0" })(
  z.object({
    names: z
      .array(z.object({ ...AdminName.shape, namedAt: z.iso.datetime().nullable() }))
      .describe("Each an AdminName. One from release 1.0 has a `namedAt` of null."),
    wins: z.array(AdminWin),
    leagues: z.array(AdminLeague),
    next: z
      .string()
      .nullable()
      .describe("The `after` that searches further back; null once all has been searched."),
  }),
);
