import { decode, verify } from "hono/jwt";
import { quote } from "../../engine/errors.js";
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

/** As seconds, this is the year 5138. As milliseconds, it is 1973. */
const MILLISECONDS = 1e11;

const invalid = (detail?: string): ProblemError => new ProblemError("invalid-token", detail);

/**
 * Checks a token against a league's key.
 * @throws {ProblemError} with a message that never quotes the token.
 */
export async function accountOf(token: string, key: string, now: number): Promise<Account> {
  // The times are checked below: the library would check them before the signature, and takes a missing `exp`.
  const claims = await verify(token, key, { alg: "HS256", exp: false, nbf: false, iat: false }).catch(
    (error) => {
      throw invalid(whyRefused(token, error));
    },
  );

  const { exp, nbf = 0, name } = claims;
  if (typeof exp !== "number") throw invalid('The token needs an "exp", in seconds since 1970.');
  if (exp >= MILLISECONDS)
    throw invalid('The token\'s "exp" is in milliseconds. It must be in seconds since 1970.');
  if (exp * 1000 <= now) throw new ProblemError("token-expired");
  if (nbf >= MILLISECONDS)
    throw invalid('The token\'s "nbf" is in milliseconds. It must be in seconds since 1970.');
  if (!(nbf * 1000 <= now + SKEW_MS)) throw invalid('The token is not valid before its "nbf".');

  // Many sites number their accounts.
  const sub = Number.isSafeInteger(claims.sub) ? String(claims.sub) : claims.sub;
  if (typeof sub === "number") {
    throw invalid('The token\'s "sub" is a number that JSON cannot carry exactly. Send it as a string.');
  }
  if (typeof sub !== "string" || sub === "" || sub.length > MAX_SUB_LENGTH) {
    throw invalid(`The token needs a "sub" of 1 to ${MAX_SUB_LENGTH} characters.`);
  }
  return { sub, name: typeof name === "string" ? nameFromHost(name) : null };
}

function whyRefused(token: string, { name }: Error): string {
  if (name === "JwtTokenSignatureMismatched") {
    return "The token's signature was not made with this league's present key. Use the key's text as the secret.";
  }
  try {
    const { alg } = decode(token).header;
    if (alg !== "HS256") return `The token's "alg" must be HS256, not ${quote(alg)}.`;
    if (name === "JwtHeaderInvalid") return 'The token\'s "typ" must be JWT, or be left out.';
  } catch {
    // It cannot even be read.
  }
  return "The token is not a JWT: three parts in base64url, with dots between them.";
}
