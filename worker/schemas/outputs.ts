// What responses hold. Each schema must satisfy the client's type, so the two cannot drift apart.
import { z } from "@hono/zod-openapi";
import type * as wire from "../../client/types.js";
import { DEAL_STATUSES, DIFFICULTIES } from "../../db/library.js";
import { REASONS, VARIANTS } from "../../engine/index.js";
import { PROBLEMS } from "../http/problems.js";
import { EXAMPLE } from "./examples.js";

const keysOf = <Key extends string>(table: Record<Key, unknown>) => z.enum(Object.keys(table) as Key[]);

const variant = z.enum(VARIANTS);
const date = z.iso.date();
const count = z.int().min(0);
const score = z.int().nullable().describe("Null in Päckchen.");

const dealFields = {
  variant,
  seed: count,
  number: count.nullable().describe("Its number in the library."),
  date: date.nullable().describe("The date whose daily it is."),
  status: z.enum(DEAL_STATUSES).describe("`winnable`: a winning log is on file. `unwinnable`: proved so."),
  par: count.nullable().describe("The length of the log on file."),
  difficulty: z.enum(DIFFICULTIES).nullable().describe("Within the variant."),
};

const DealSummary = z.object(dealFields).openapi("DealSummary") satisfies z.ZodType<wire.DealSummary>;

export const Deal = z
  .object({ ...dealFields, deck: z.array(z.string()).describe("The whole shuffled deck.") })
  .openapi("Deal", { example: EXAMPLE.deal }) satisfies z.ZodType<wire.Deal>;

export const Archive = z
  .object({ deals: z.array(DealSummary).describe("Earliest first.") })
  .openapi("Archive", { example: { deals: [EXAMPLE.daily] } }) satisfies z.ZodType<wire.Archive>;

export const DealPage = z
  .object({
    deals: z.array(DealSummary),
    total: count.describe("How many deals match, on all pages."),
    next: count.nullable().describe("The next page's `after`; null on the last page."),
  })
  .openapi("DealPage", { example: EXAMPLE.dealPage }) satisfies z.ZodType<wire.DealPage>;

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

export const Variants = z
  .object({ variants: z.array(VariantInfo) })
  .openapi("Variants", { example: EXAMPLE.variants }) satisfies z.ZodType<wire.Variants>;

export const Solution = z
  .object({ moves: z.string().describe("A canonical log that wins.") })
  .openapi("Solution", { example: { moves: EXAMPLE.game.moves } }) satisfies z.ZodType<wire.Solution>;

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

export const Verdict = z
  .object({
    result: z.enum(["won", "lost", "unfinished", "illegal"]),
    moveCount: count.describe("How many legal moves were played."),
    score,
    illegal,
  })
  .openapi("Verdict", { example: EXAMPLE.verdict }) satisfies z.ZodType<wire.Verdict>;

const winFields = {
  id: z.string().describe("Opaque."),
  variant,
  seed: count,
  date: date.nullable().describe("Set if the seed was an open daily when the win arrived."),
  moveCount: count,
  score,
  name: z.string().nullable().describe("The player's name as of now. Show it as text, never as HTML."),
  assisted: z.boolean(),
  rank: count
    .nullable()
    .describe("One plus the other players with a shorter best. Null if assisted or without a player."),
  recordedAt: z.iso.datetime(),
};

export const Win = z.object(winFields).openapi("Win", { example: EXAMPLE.win }) satisfies z.ZodType<wire.Win>;

export const WinWithMoves = z
  .object({
    ...winFields,
    moves: z.string().nullable().describe("While the seed is an open daily, null for all but the owner."),
  })
  .openapi("WinWithMoves", {
    example: { ...EXAMPLE.win, moves: EXAMPLE.game.moves },
  }) satisfies z.ZodType<wire.WinWithMoves>;

export const WinPage = z
  .object({
    wins: z.array(Win).describe("Newest first."),
    next: z.string().nullable().describe("The next page's `after`; null on the last page."),
  })
  .openapi("WinPage", { example: { wins: [EXAMPLE.win], next: null } }) satisfies z.ZodType<wire.WinPage>;

export const Leaderboard = z
  .object({
    wins: z.array(Win).describe("Each player's best ranked win: shortest first, and of equals the earliest."),
    total: count.describe("How many players are ranked."),
    histogram: z
      .array(z.object({ moveCount: count, count }))
      .describe("The `count` of players whose best has each `moveCount`."),
  })
  .openapi("Leaderboard", { example: EXAMPLE.leaderboard }) satisfies z.ZodType<wire.Leaderboard>;

const PlayerRecord = z
  .object({
    wins: count,
    dailiesWon: count.describe("How many dates' dailies were won while they were open."),
    currentStreak: count.describe("Days in a row, up to yesterday or later."),
    longestStreak: count,
    lastDaily: date.nullable().describe("The latest date whose daily was won while it was open."),
  })
  .openapi("PlayerRecord");

export const Player = z
  .object({
    name: z.string().nullable(),
    today: date.describe("The date from which current streaks are counted."),
    wins: count.describe("In all variants."),
    variants: z.record(variant, PlayerRecord).describe("A PlayerRecord for each variant."),
  })
  .openapi("Player", { example: EXAMPLE.player }) satisfies z.ZodType<wire.Player>;

export const WonDailies = z
  .object({
    dailies: z
      .array(z.object({ date, onTime: z.boolean() }))
      .describe("Each `date` won. It is `onTime` if it was won while open, and so counts for a streak."),
  })
  .openapi("WonDailies", {
    example: { dailies: [{ date: EXAMPLE.date, onTime: true }] },
  }) satisfies z.ZodType<wire.WonDailies>;

export const Health = z
  .object({
    status: z.enum(["ok", "warning"]),
    database: z.literal("ok").describe("A database that is down gives a 503 instead."),
    dailiesLeft: count.describe("For how many coming dates in a row every variant has a daily."),
    warnings: z.array(z.string()),
  })
  .openapi("Health", { example: EXAMPLE.health }) satisfies z.ZodType<wire.Health>;

export const Problem = z
  .object({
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
  })
  .openapi("Problem", { example: EXAMPLE.problem }) satisfies z.ZodType<wire.Problem>;
