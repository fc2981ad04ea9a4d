// The secret that a sign-in gives out names its player, and carries a signature made with the league's key.
// So nothing is stored for it, it is the same on every device, and a new key ends it.
import { timingSafeEqual } from "hono/utils/buffer";
import { signature } from "../../db/keys.js";
import { findLeague, type StoredLeague } from "../../db/leagues/leagues.js";

const SIGNED_SECRET = /^league\.[\da-f]{32}\.[\da-f]{32}\.[\da-f]{32}$/;

export const isSignedSecret = (secret: string): boolean => SIGNED_SECRET.test(secret);

export const signedSecret = async ({ key, salt }: StoredLeague, player: string): Promise<string> =>
  `league.${player.replace("/", ".")}.${await signature(salt, "secret", key, player)}`;

export async function playerOfSignedSecret(d1: D1Database, secret: string): Promise<string | null> {
  const [, id, hash] = secret.split(".");
  const league = await findLeague(d1, id, null);
  const player = `${id}/${hash}`;
  return league?.key && (await timingSafeEqual(secret, await signedSecret(league, player))) ? player : null;
}
