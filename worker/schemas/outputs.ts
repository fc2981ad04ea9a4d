// What responses about deals, wins, players and the service hold.
import { z } from "@hono/zod-openapi";
import type * as wire from "../../client/types.js";
import { DEAL_STATUSES, DIFFICULTIES } from "../../db/library.js";
import { REASONS } from "../../engine/index.js";
import { PROBLEMS } from "../http/problems.js";
import { EXAMPLE } from "./examples.js";
import { League } from "./leagues.js";
import { count, date, name, next, shape, stars, variant } from "./shape.js";

const keysOf = <Key extends string>(table: Record<Key, unknown>) => z.enum(Object.keys(table) as Key[]);

const number = count.nullable().describe("The deal's number in the library.");
const target = count
  .nullable()
  .describe(
    "The moves that good play takes without seeing hidden cards. Never below par; null where unknown.",
  );
const score = z.int().nullable().describe("Null in a game that keeps none.");

const dealFields = {
  variant,
  seed: count,
  number,
  date: date.nullable().describe("The date whose daily it is."),
  status: z.enum(DEAL_STATUSES).describe("`winnable`: a winning log is on file. `unwinnable`: proved so."),
  par: count.nullable().describe("The length of the log on file. The solver sees every card."),
  target,
  difficulty: z.enum(DIFFICULTIES).nullable().describe("Within the variant."),
};

const DealSummary = shape<wire.DealSummary>("DealSummary")(z.object(dealFields));

export const Deal = shape<wire.Deal>(
  "Deal",
  EXAMPLE.deal,
)(
  z.object({
    ...dealFields,
    deck: z
      .array(z.string())
      .describe(
        "The whole shuffled deck, first card first. The introduction says how each game lays it out.",
      ),
  }),
);

export const Archive = shape<wire.Archive>("Archive", { deals: [EXAMPLE.daily] })(
  z.object({ deals: z.array(DealSummary).describe("Earliest first.") }),
);

export const DealPage = shape<wire.DealPage>(
  "DealPage",
  EXAMPLE.dealPage,
)(
  z.object({
    deals: z.array(DealSummary),
    total: count.describe("How many deals match, on all pages."),
    next: count.nullable().describe("The next page's `after`; null on the last page."),
  }),
);

const VariantInfo = z
  .object({
    variant,
    name: z.string().describe("In English."),
    numbered: count.describe("How many numbered deals there are."),
    dailies: count.describe("How many dates the library has a daily for, opened or not."),
    firstDaily: date.nullable(),
    solver: z
      .object({ won: count, unwinnable: count, tried: count })
      .describe(
        "Of the random seeds `tried`, how many the solver `won`, and how many it proved `unwinnable`.",
      ),
  })
  .openapi("VariantInfo");

export const Variants = shape<wire.Variants>(
  "Variants",
  EXAMPLE.variants,
)(z.object({ variants: z.array(VariantInfo) }));

export const Solution = shape<wire.Solution>("Solution", { moves: EXAMPLE.game.moves })(
  z.object({ moves: z.string().describe("A canonical log that wins.") }),
);

const illegal = z
  .object({
    position: count.describe("From 1."),
    move: z.string(),
    reason: keysOf(REASONS),
    message: z.string(),
  })
  .nullable()
  .describe(
    "The first illegal move: its `position` from 1, the `move`, a `reason` and a `message` in English.",
  );

const cards = z.array(z.string());

const Layout = shape<wire.Layout>("Layout")(
  z.object({
    piles: z.array(cards).describe("The columns from the left, each from its bottom card to its top one."),
    faceDown: z.array(count).describe("How many cards at the bottom of each column are face down."),
    stock: cards.describe("In dealing order."),
    waste: cards.optional().describe("From the bottom to the top. Only in a game that has one."),
    cells: z
      .array(z.string().nullable())
      .optional()
      .describe("Null for an empty cell. Only in a game that has them."),
    foundations: cards.optional().describe("The top card of each foundation that has begun."),
  }),
);

export const Verdict = shape<wire.Verdict>(
  "Verdict",
  EXAMPLE.verdict,
)(
  z.object({
    result: z.enum(["won", "lost", "unfinished", "illegal"]),
    moveCount: count.describe("How many legal moves were played."),
    score,
    illegal,
    position: Layout.optional().describe(
      "Where every card lies after the legal moves. Only if it was asked for.",
    ),
    legalMoves: z
      .array(z.string())
      .optional()
      .describe("Each move that may be played there. Only with `position`."),
  }),
);

export const gameFields = {
  id: z.string().describe("Opaque."),
  variant,
  seed: count,
  number,
  dealDate: date.nullable().describe("The date whose daily the deal is, whenever it was won."),
  date: date.nullable().describe("Set if the seed was an open daily when the win arrived."),
  moveCount: count,
  target,
  stars,
  score,
  assisted: z.boolean(),
  recordedAt: z.iso.datetime(),
};

const winFields = {
  ...gameFields,
  name,
  rank: count
    .nullable()
    .describe("One plus the other players with a shorter best. Null if assisted or without a player."),
  betterThan: count
    .nullable()
    .describe(
      "The percentage of the board's other players with a longer best, rounded down. Null if unranked or alone.",
    ),
};

const WonGame = shape<wire.WonGame>("WonGame")(z.object(gameFields));

export const Win = shape<wire.Win>("Win", EXAMPLE.win)(z.object(winFields));

export const WinWithMoves = shape<wire.WinWithMoves>("WinWithMoves", {
  ...EXAMPLE.win,
  moves: EXAMPLE.game.moves,
  yours: true,
})(
  z.object({
    ...winFields,
    moves: z.string().nullable().describe("While the seed is an open daily, null for all but the owner."),
    yours: z.boolean().describe("Whether the Bearer won it."),
  }),
);

export const WinPage = shape<wire.WinPage>("WinPage", { wins: [EXAMPLE.win], next: null })(
  z.object({
    wins: z.array(Win).describe("Newest first."),
    next,
  }),
);

export const Leaderboard = shape<wire.Leaderboard>(
  "Leaderboard",
  EXAMPLE.leaderboard,
)(
  z.object({
    wins: z.array(Win).describe("Each player's best ranked win: shortest first, and of equals the earliest."),
    total: count.describe("How many players are ranked."),
    histogram: z
      .array(z.object({ moveCount: count, count }))
      .describe("The `count` of players whose best has each `moveCount`."),
    chart: z
      .array(z.object({ from: count, to: count.nullable(), count }))
      .describe(
        "The histogram in at most 12 bars of equal width, `from` one move count `to` another. Outliers share a last bar whose `to` is null.",
      ),
    next,
    you: z.union([Win, z.null()]).describe("The Bearer's best ranked win, on whichever page it stands."),
  }),
);

const PlayerRecord = z
  .object({
    wins: count,
    dailiesWon: count.describe("How many dates' dailies were won while they were open."),
    currentStreak: count.describe("Days in a row, up to yesterday or later."),
    longestStreak: count,
    lastDaily: date.nullable().describe("The latest date whose daily was won while it was open."),
  })
  .openapi("PlayerRecord");

export const Player = shape<wire.Player>(
  "Player",
  EXAMPLE.player,
)(
  z.object({
    name,
    nameIsFixed: z.boolean().describe("Whether the name comes from a league's token."),
    league: z.string().nullable().describe("The signed league through which alone this player exists."),
    today: date.describe("The date from which current streaks are counted."),
    wins: count.describe("In all variants."),
    currentStreak: count.describe(
      "Days in a row with any daily won while it was open, up to yesterday or later.",
    ),
    longestStreak: count,
    lastDaily: date.nullable().describe("The latest date on which they won any daily while it was open."),
    variants: z.record(variant, PlayerRecord).describe("A PlayerRecord for each variant."),
    openDailies: z
      .array(z.object({ variant, date, stars }))
      .describe("The `variant`, `date` and `stars` of each open daily that they have won."),
  }),
);

export const WonDailies = shape<wire.WonDailies>("WonDailies", {
  dailies: [{ date: EXAMPLE.date, onTime: true, stars: 3 }],
})(
  z.object({
    dailies: z
      .array(z.object({ date, onTime: z.boolean(), stars }))
      .describe(
        "Each `date` won, with its best `stars`. It is `onTime` if it was won while open, and so counts for a streak.",
      ),
  }),
);

export const WonMonth = shape<wire.WonMonth>("WonMonth", {
  dailies: [{ variant: EXAMPLE.variant, date: EXAMPLE.date, onTime: true, stars: 3 }],
})(
  z.object({
    dailies: z
      .array(z.object({ variant, date, onTime: z.boolean(), stars }))
      .describe("As in WonDailies, each with its `variant`."),
  }),
);

export const WonDeals = shape<wire.WonDeals>("WonDeals", {
  deals: [{ number: 17, stars: 2, moveCount: 81, target: 76 }],
})(
  z.object({
    deals: z
      .array(z.object({ number: count, stars, moveCount: count, target }))
      .describe("Each `number` won, with the `stars`, `moveCount` and `target` of its best win."),
  }),
);

export const GamePage = shape<wire.GamePage>("GamePage", { games: [EXAMPLE.wonGame], next: null })(
  z.object({ games: z.array(WonGame).describe("Newest first."), next }),
);

export const PlayerDataPage = shape<wire.PlayerDataPage>("PlayerDataPage", {
  name: "Ada",
  leagues: [EXAMPLE.league],
  wins: [{ ...EXAMPLE.wonGame, moves: EXAMPLE.game.moves }],
  next: null,
})(
  z.object({
    name,
    leagues: z.array(League),
    wins: z
      .array(z.object({ ...gameFields, moves: z.string() }))
      .describe("Each a WonGame with its `moves`, newest first."),
    next,
  }),
);

export const keepWinsDays = count.nullable().describe("After how many days a win is deleted. Null if never.");

export const DatabaseSize = shape<wire.DatabaseSize>(
  "DatabaseSize",
  EXAMPLE.storage,
)(
  z.object({
    bytes: count,
    limitBytes: count.describe("What the plan holds."),
    daysLeft: count
      .nullable()
      .describe("Until it is full, at the rate of the last two weeks. Null if it is not growing."),
    nearlyFull: z.boolean().describe("Whether it is four fifths full, or has under 30 days left."),
  }),
);

export const Settings = shape<wire.Settings>("Settings", {
  legalNoticeUrl: "https://example.com/legal",
  privacyUrl: null,
  newLeagues: true,
  admin: true,
  keepWinsDays: null,
})(
  z.object({
    legalNoticeUrl: z.string().nullable(),
    privacyUrl: z.string().nullable(),
    newLeagues: z.boolean().describe("Whether leagues can be made."),
    admin: z.boolean().describe("Whether the admin's routes are on."),
    keepWinsDays,
  }),
);

export const Health = shape<wire.Health>(
  "Health",
  EXAMPLE.health,
)(
  z.object({
    status: z.enum(["ok", "warning"]),
    database: z.literal("ok").describe("A database that is down gives a 503 instead."),
    dailiesLeft: count.describe("For how many coming dates in a row every variant on offer has a daily."),
    storage: DatabaseSize,
    warnings: z.array(z.string()),
  }),
);

export const Problem = shape<wire.Problem>(
  "Problem",
  EXAMPLE.problem,
)(
  z.object({
    type: z.string().describe("The code's entry on the reference page."),
    title: z.string(),
    status: count,
    detail: z.string().describe("The cause, in English."),
    code: keysOf(PROBLEMS).describe("Stable: programs should go by this."),
    illegal,
    unreadable: z
      .object({ position: count, token: z.string() })
      .nullable()
      .describe("The `token` that is not a move, and its `position` from 1."),
    receipt: z
      .string()
      .nullable()
      .describe("With a 503, for a win of an open daily: sent back with that win, it keeps the win's date."),
  }),
);
