import type { Context, MiddlewareHandler } from "hono";
import { digest, playerId } from "../../db/keys.js";
import type { ApiEnv } from "../env.js";
import { ProblemError } from "./problems.js";

const PLAYER_SECRET = /^[\w.~-]{22,128}$/;
const HOW_TO_SEND =
  'Send "Authorization: Bearer" and a secret of 22 to 128 characters from A-Z a-z 0-9 - . _ ~';

const unauthorized = (detail: string): ProblemError =>
  new ProblemError("unauthorized", detail, { headers: { "WWW-Authenticate": "Bearer" } });

const bearerOf = (c: Context): string =>
  /^Bearer +(.*)$/i.exec(c.req.header("Authorization") ?? "")?.[1] ?? "";

/** The hash of the caller's secret, or null if none was sent. The secret itself goes no further. */
export async function optionalPlayer(c: Context): Promise<string | null> {
  if (c.req.header("Authorization") === undefined) return null;
  const secret = bearerOf(c);
  if (!PLAYER_SECRET.test(secret)) throw unauthorized(`The player's secret is malformed. ${HOW_TO_SEND}`);
  return playerId(secret);
}

/** Sets `c.var.player`, before the rest of the request is looked at. */
export const playerOnly: MiddlewareHandler<ApiEnv> = async (c, next) => {
  const player = await optionalPlayer(c);
  if (player === null) throw unauthorized(`This route needs a player's secret. ${HOW_TO_SEND}`);
  c.set("player", player);
  await next();
};

export const adminOnly: MiddlewareHandler<ApiEnv> = async (c, next) => {
  const secret = c.env.ADMIN_SECRET?.trim();
  if (!secret) throw new ProblemError("not-found", "Moderation is off, since no ADMIN_SECRET is set.");
  // Comparing hashes takes a time that says nothing about the secret.
  const [given, wanted] = await Promise.all([digest(bearerOf(c)), digest(secret)]);
  if (given !== wanted) throw unauthorized("This route needs the admin secret as its Bearer.");
  await next();
};
