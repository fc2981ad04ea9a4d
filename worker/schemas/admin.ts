// What the operator's requests and responses hold.
import { z } from "@hono/zod-openapi";
import type * as wire from "../../client/types.js";
import { EXAMPLE } from "./examples.js";
import * as field from "./fields.js";
import { leagueFields } from "./leagues.js";
import { gameFields } from "./outputs.js";
import { count, date, name, next, requestShape, shape } from "./shape.js";

const MAX_IDS = 100;
const PLAYER = "0b7d52e8c6a14f3e9c21a5d8f4e06b93";

export const NamesQuery = z.object({ after: field.afterTwoNumbers, limit: field.limit });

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
const ids = (list: string) => {
  const wanted = field.mustBe(list, `a list of up to ${MAX_IDS} ids`);
  return z
    .preprocess(
      (value) => (Array.isArray(value) ? value.slice(0, MAX_IDS + 1) : value),
      z.array(z.string(wanted), wanted).max(MAX_IDS, `"${list}" holds at most ${MAX_IDS} ids.`),
    )
    .optional();
};

export const Removals = requestShape<wire.Removals>("Removals", { wins: [EXAMPLE.winId], names: [PLAYER] })(
  z.object(
    {
      wins: ids("wins").describe("Wins' ids."),
      names: ids("names").describe("The ids of players who lose their names."),
      leagues: ids("leagues").describe("Leagues' ids."),
      players: ids("players").describe("The ids of players to erase and bar."),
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
  database: { bytes: 21_000_000, limitBytes: 500_000_000 },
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
    database: z
      .object({ bytes: count, limitBytes: count })
      .describe("Its size in `bytes`, and the plan's `limitBytes`."),
    dailiesLeft: count,
    purging: z.boolean().describe("Whether a deleted league's rows are still being cleared away."),
    blockedWords: count.describe("How many entries the word list has."),
    newLeagues: z.boolean(),
  }),
);

const player = z.string().describe("The player's id, which is no secret and serves only in these routes.");

const pageOf = <Item extends z.ZodType>(item: Item) => z.object({ items: z.array(item), next });

const AdminName = shape<wire.AdminName>("AdminName")(
  z.object({ player, name: z.string(), namedAt: z.iso.datetime() }),
);

const AdminWin = shape<wire.AdminWin>("AdminWin")(
  z.object({ ...gameFields, player: player.nullable(), name }),
);

const AdminLeague = shape<wire.AdminLeague>("AdminLeague")(
  z.object({ ...leagueFields, owner: player.nullable(), ownerName: name }),
);

export const AdminNames = shape<wire.AdminPage<wire.AdminName>>("AdminNames", {
  items: [{ player: PLAYER, name: "Ada", namedAt: EXAMPLE.win.recordedAt }],
  next: null,
})(pageOf(AdminName));

export const AdminWins = shape<wire.AdminPage<wire.AdminWin>>("AdminWins", {
  items: [{ ...EXAMPLE.wonGame, player: PLAYER, name: "Ada" }],
  next: null,
})(pageOf(AdminWin));

export const AdminLeagues = shape<wire.AdminPage<wire.AdminLeague>>("AdminLeagues", {
  items: [],
  next: null,
})(pageOf(AdminLeague));
