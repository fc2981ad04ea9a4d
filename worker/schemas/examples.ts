// The reference's examples tell of one real game, so they can be pasted into requests.
import type * as wire from "../../client/types.js";
import { REASONS, VARIANT_NAMES, VARIANTS } from "../../engine/index.js";
import { withDeck } from "../deals.js";

const [variant, seed, date] = ["paeckchen", 2, "2026-12-25"] as const;

const moves =
  "2-f 3-10 4-f 4-11 4-1 6-3 8-9 8-2 8-11 11-7 12-f 8-f r 6-f 7-1 7-1 11-f 11-f 2-f 2-f 8-f 2-f 11-f 4-11 " +
  "4-1 4-f 3-f 6-f 6-f 6-f 5-f 5-11 5-8 8-1 9-3 10-1 5-10 10-2 10-f 8-f 8-f 7-f 7-f 11-f 11-f 11-f 11-f 9-f " +
  "9-f r 3-f 4-3 5-3 r 2-1 4-f r 3-2 3-f 3-f 1-f 1-f 2-1 2-f 2-f 2-f 3-f 5-f 4-f 4-f 4-f 4-f " +
  "1-f 1-f 1-f 1-f";

const daily: wire.DealSummary = {
  variant,
  seed,
  number: null,
  date,
  status: "winnable",
  par: 76,
  target: 76,
  difficulty: "medium",
};

const wonGame: wire.WonGame = {
  id: "5f1c0d9be2a7438c9d6e31b7a04c82f5",
  variant,
  seed,
  number: null,
  dealDate: date,
  date,
  moveCount: 76,
  target: 76,
  stars: 3,
  score: null,
  assisted: false,
  recordedAt: "2026-12-25T09:30:00.000Z",
};

const win: wire.Win = { ...wonGame, name: "Ada", rank: 1, betterThan: 100 };

const member: wire.Member = { id: "c41e77a09b3d42f6a8e05d1b6f92c370", name: "Ada" };

const league: wire.League = {
  id: "8a2f64c1d07e4b59b3c8e61f05a97d24",
  name: "Tuesday Club",
  variants: [variant],
  signed: false,
  members: 4,
  joining: true,
  public: true,
  createdAt: "2026-12-01T18:00:00.000Z",
  member: member.id,
  owned: true,
  removed: false,
};

const illegal: wire.IllegalMove = {
  position: 2,
  move: "r",
  reason: "moves-remain",
  message: REASONS["moves-remain"],
};

const noRecord: wire.PlayerRecord = {
  wins: 0,
  dailiesWon: 0,
  currentStreak: 0,
  longestStreak: 0,
  lastDaily: null,
};

const streak = { currentStreak: 3, longestStreak: 6, lastDaily: date };

const storage: wire.DatabaseSize = {
  bytes: 21_000_000,
  limitBytes: 500_000_000,
  daysLeft: 870,
  nearlyFull: false,
};

export const EXAMPLE = {
  variant,
  seed,
  date,
  winId: win.id,
  game: { variant, seed, moves } satisfies wire.Submission,
  daily,
  deal: withDeck(daily),
  dealPage: { deals: [{ ...daily, number: 1, date: null }], total: 1000, next: 1 } satisfies wire.DealPage,
  variants: {
    variants: [
      {
        variant,
        name: VARIANT_NAMES[variant],
        numbered: 1000,
        dailies: 1127,
        firstDaily: "2026-12-01",
        solver: { won: 2127, unwinnable: 2320, tried: 4447 },
      },
    ],
  } satisfies wire.Variants,
  verdict: { result: "illegal", moveCount: 1, score: null, illegal } satisfies wire.Verdict,
  wonGame,
  win,
  member,
  league,
  leaderboard: {
    wins: [win],
    total: 4,
    histogram: [
      { moveCount: 76, count: 1 },
      { moveCount: 78, count: 3 },
    ],
    chart: [
      { from: 76, to: 76, count: 1 },
      { from: 77, to: 77, count: 0 },
      { from: 78, to: 78, count: 3 },
    ],
    next: "76.1041",
    you: win,
  } satisfies wire.Leaderboard,
  player: {
    name: "Ada",
    nameIsFixed: false,
    league: null,
    today: date,
    wins: 12,
    ...streak,
    variants: {
      ...(Object.fromEntries(VARIANTS.map((each) => [each, noRecord])) as wire.Player["variants"]),
      [variant]: { wins: 12, dailiesWon: 9, ...streak },
    },
    openDailies: [{ variant, date, stars: 3 }],
  } satisfies wire.Player,
  storage,
  health: { status: "ok", database: "ok", dailiesLeft: 1102, storage, warnings: [] } satisfies wire.Health,
  problem: {
    type: "https://solitaire.example/docs#illegal-move",
    title: "Illegal move",
    status: 422,
    detail: `Move 2, "r", is illegal. ${illegal.message}`,
    code: "illegal-move",
    illegal,
    unreadable: null,
    receipt: null,
  } satisfies wire.Problem,
};
