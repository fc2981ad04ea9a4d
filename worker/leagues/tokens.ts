import { verify } from "hono/jwt";
import { ProblemError } from "../http/problems.js";
import { nameFromHost } from "../schemas/name.js";

/** Whom a host vouches for. */
export interface Account {
  sub: string;
  name: string | null;
}

const MAX_SUB_LENGTH = 255;

/** How far ahead of ours a host's clock may be, for a token that is valid from the moment it is made. */
const SKEW_MS = 60_000;

const invalid = (detail?: string): ProblemError => new ProblemError("invalid-token", detail);

/**
 * Checks a token against a league's key.
 * @throws {ProblemError} with a message that never quotes the token.
 */
export async function accountOf(token: string, key: string, now: number): Promise<Account> {
  // The times are checked below: the library would check them before the signature, and takes a missing `exp`.
  const claims = await verify(token, key, { alg: "HS256", exp: false, nbf: false, iat: false }).catch(
    () => null,
  );
  if (!claims) throw invalid("The token is not a JWT that this league's key has signed with HS256.");

  const { exp, nbf = 0, name } = claims;
  if (typeof exp !== "number") throw invalid('The token needs an "exp", in seconds since 1970.');
  if (exp * 1000 <= now) throw new ProblemError("token-expired");
  if (!(nbf * 1000 <= now + SKEW_MS)) throw invalid('The token is not valid before its "nbf".');

  // Many sites number their accounts.
  const sub = Number.isSafeInteger(claims.sub) ? String(claims.sub) : claims.sub;
  if (typeof sub !== "string" || sub === "" || sub.length > MAX_SUB_LENGTH) {
    throw invalid(`The token needs a "sub" of 1 to ${MAX_SUB_LENGTH} characters.`);
  }
  return { sub, name: typeof name === "string" ? nameFromHost(name) : null };
}
