import { createRoute } from "@hono/zod-openapi";
import { quote } from "../../engine/errors.js";
import {
  type Verdict as EngineVerdict,
  formatLayout,
  formatMove,
  Game,
  playLog,
} from "../../engine/index.js";
import { dealOfSeed, isOpenDaily } from "../deals.js";
import type { Api } from "../env.js";
import { optionalPlayer } from "../http/auth.js";
import { CACHE } from "../http/caching.js";
import { allowanceOf, rateLimit } from "../http/limits.js";
import { ProblemError } from "../http/problems.js";
import { addRoute } from "../http/route.js";
import { BODY_PROBLEMS, body, json, problems, SECURITY } from "../schemas/describe.js";
import { Verification, WinPath, WinSubmission } from "../schemas/inputs.js";
import { Verdict, Win, WinWithMoves } from "../schemas/outputs.js";
import { submitWin } from "../submit-win.js";
import { publicWin, requireWin } from "../wins.js";

const tags = ["Wins"];
const GAME_PROBLEMS = [
  ...BODY_PROBLEMS,
  "invalid-variant",
  "invalid-seed",
  "unreadable-log",
  "log-too-long",
  "rate-limited",
] as const;

const verify = createRoute({
  method: "post",
  path: "/v1/verify",
  operationId: "verify",
  tags,
  summary: "Replay a log",
  description:
    "Deals the seed, plays the log on it and stores nothing. An illegal move is a verdict, not an error.",
  middleware: rateLimit("VERIFY_LIMIT"),
  request: { body: body(Verification) },
  responses: { 200: json(Verdict, "How the game stands.", CACHE.never), ...problems(...GAME_PROBLEMS) },
});

const submit = createRoute({
  method: "post",
  path: "/v1/wins",
  operationId: "submitWin",
  tags,
  summary: "Record a win",
  description:
    "Replays the log, and records it if it wins. That proves a legal win, but not that a person found it. " +
    "Without a player's secret the win is nameless and unranked. It is safe to repeat. " +
    "If the cap or the database puts off an open daily's win, the problem has a `receipt`: send it along next time, and the win keeps its date.",
  security: SECURITY.optionalPlayer,
  middleware: rateLimit("WRITE_LIMIT"),
  request: { body: body(WinSubmission) },
  responses: {
    201: json(Win, "The new win.", CACHE.never),
    200: json(Win, "The win that this one repeats.", CACHE.never),
    ...problems(
      ...GAME_PROBLEMS,
      "invalid-name",
      "unauthorized",
      "player-barred",
      "win-removed",
      "illegal-move",
      "not-won",
      "database-down",
      "cap-reached",
    ),
  },
});

const show = createRoute({
  method: "get",
  path: "/v1/wins/{id}",
  operationId: "win",
  tags,
  summary: "A win and its log",
  security: SECURITY.optionalPlayer,
  request: { params: WinPath },
  responses: {
    200: json(WinWithMoves, "The win. While its daily is open, only its owner gets the log.", CACHE.never),
    ...problems("unauthorized", "unknown-win", "database-down"),
  },
});

export function addWinRoutes(api: Api): void {
  addRoute(api, verify, (c) => {
    const { variant, seed, moves, position } = c.req.valid("json");
    const game = Game.fromSeed(variant, seed);
    const verdict = playLog(game, moves);
    const reached = position && {
      position: formatLayout(game.position),
      legalMoves: game.legalMoves().map(formatMove),
    };
    return c.json({ ...verdict, ...reached }, 200);
  });

  addRoute(api, submit, async (c) => {
    const now = Date.now();
    const player = await optionalPlayer(c);
    const submission = c.req.valid("json");
    const game = Game.fromSeed(submission.variant, submission.seed);
    const { moveCount, score } = requireWon(playLog(game, submission.moves));
    const played = { ...submission, player, moves: game.log, moveCount, score };
    const { win, isNew } = await submitWin(c.env, played, await allowanceOf(c, now));
    return isNew
      ? c.json(publicWin(win), 201, { Location: `/v1/wins/${win.id}` })
      : c.json(publicWin(win), 200);
  });

  addRoute(api, show, async (c) => {
    const now = Date.now();
    const player = await optionalPlayer(c);
    const win = await requireWin(c.env, c.req.valid("param").id, now);
    const isOwner = player !== null && player === win.player;
    // By the seed, not the win's date: a win from before the daily opened would spoil it just as well.
    const isSpoiler = !isOwner && isOpenDaily(await dealOfSeed(c.env.DB, win.variant, win.seed, now), now);
    return c.json({ ...publicWin(win), moves: isSpoiler ? null : win.moves, yours: isOwner }, 200);
  });
}

function requireWon(verdict: EngineVerdict): EngineVerdict {
  const { result, moveCount, illegal } = verdict;
  if (illegal) {
    const detail = `Move ${illegal.position}, ${quote(illegal.move)}, is illegal. ${illegal.message}`;
    throw new ProblemError("illegal-move", detail, { illegal });
  }
  if (result !== "won") {
    throw new ProblemError("not-won", `The log ends after move ${moveCount}, with the game ${result}.`);
  }
  return verdict;
}
