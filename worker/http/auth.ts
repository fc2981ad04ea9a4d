import type { MiddlewareHandler } from "hono";
import { digest, playerId } from "../../db/keys.js";
import { BoundedCache } from "../bounded-cache.js";
import type { ApiContext, ApiEnv } from "../env.js";
import { isSignedSecret, playerOfSignedSecret } from "../leagues/secrets.js";
import { PLAYER_SECRET } from "../schemas/fields.js";
import { adminSecretOf } from "../settings.js";
import { addressOf, PERIOD_SECONDS } from "./limits.js";
import { ProblemError, retryLater } from "./problems.js";

const HOW_TO_SEND =
  'Send "Authorization: Bearer" and a secret of 22 to 128 characters from A-Z a-z 0-9 - . _ ~';

const unauthorized = (detail: string): ProblemError => new ProblemError("unauthorized", detail);

const bearerOf = (c: ApiContext): string =>
  /^Bearer +(.*)$/i.exec(c.req.header("Authorization") ?? "")?.[1] ?? "";

/** The caller's id, or null if they sent no secret that stands for a player. The secret itself goes no further. */
export async function readerOf(c: ApiContext): Promise<string | null> {
  const secret = bearerOf(c);
  if (!PLAYER_SECRET.test(secret)) return null;
  return isSignedSecret(secret) ? playerOfSignedSecret(c.env.DB, secret) : playerId(secret);
}

/** The same, but a secret that was sent must stand for a player. */
export async function optionalPlayer(c: ApiContext): Promise<string | null> {
  const player = await readerOf(c);
  if (player !== null || c.req.header("Authorization") === undefined) return player;
  throw unauthorized(
    isSignedSecret(bearerOf(c))
      ? "The secret has ended with its league, or with the league's key. Sign in again."
      : `The player's secret is malformed. ${HOW_TO_SEND}`,
  );
}

/** Sets `c.var.player`, before the rest of the request is looked at. */
export const playerOnly: MiddlewareHandler<ApiEnv> = async (c, next) => {
  const player = await optionalPlayer(c);
  if (player === null) throw unauthorized(`This route needs a player's secret. ${HOW_TO_SEND}`);
  c.set("player", player);
  await next();
};

const GUESSES_A_MINUTE = 10;

/**
 * Lets only the admin through. An address that keeps guessing is shut out for the rest of the minute, even with
 * the right secret. Cloudflare's limiter cannot be asked without counting, so guesses are counted in memory.
 */
export function adminOnly(): MiddlewareHandler<ApiEnv> {
  const guessers = new BoundedCache<{ guesses: number; until: number }>(1000);

  return async (c, next) => {
    const secret = adminSecretOf(c.env);
    if (!secret) throw new ProblemError("not-found", "Moderation is off, since no ADMIN_SECRET is set.");
    // Comparing hashes takes a time that says nothing about the secret.
    const [given, wanted] = await Promise.all([digest(bearerOf(c)), digest(secret)]);

    const [address, now] = [addressOf(c), Date.now()];
    const known = guessers.get(address);
    const { guesses, until } =
      known && now < known.until ? known : { guesses: 0, until: now + PERIOD_SECONDS * 1000 };
    if (guesses >= GUESSES_A_MINUTE) throw retryLater("rate-limited", (until - now) / 1000);
    if (given !== wanted) {
      guessers.set(address, { guesses: guesses + 1, until });
      throw unauthorized("This route needs the admin secret as its Bearer.");
    }
    await next();
  };
}
