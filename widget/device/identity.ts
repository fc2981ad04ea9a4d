import type { Client } from "../../client/index.js";
import { codeOf, isFinal, TableError } from "./errors.js";
import { GUEST, idOf } from "./owners.js";
import { newSecret, type OwnPlayer, playerKey, readOwnPlayer } from "./secrets.js";
import type { Store } from "./store.js";

export interface Player {
  id: string;
  /** Null for a guest who has not won yet, and until a sign-in has been answered. */
  secret: string | null;
  /** Where the player comes from: nowhere yet, the visitor, the host's `player`, or the host's `token`. */
  source: "guest" | "entered" | "host" | "token";
}

interface SignIn {
  league: string;
  token: string;
  id: string;
  secret: string | null;
  /** The code of the last failure. */
  problem?: string;
  attempt?: Promise<void>;
}

export interface IdentityParts {
  store: Store;
  api(): string | undefined;
  client(): Client | undefined;
  /** A sign-in has been answered, or has failed with this error. */
  onSignIn(error?: unknown): void;
}

/** Who is playing at a table: the reader that a token names, else the host's player, else the device's own. */
export class Identity {
  readonly #parts: IdentityParts;
  /** The host's secrets stay in memory, for wins that may not be sent yet. */
  readonly #secrets = new Map<string, string>();
  #host: Player | null = null;
  #signIn: SignIn | null = null;
  #isTokenUnreadable = false;

  constructor(parts: IdentityParts) {
    this.#parts = parts;
  }

  get player(): Player {
    if (this.#signIn) return { id: this.#signIn.id, secret: this.#signIn.secret, source: "token" };
    if (this.#host) return this.#host;
    const { secret = null, isEntered } = this.own;
    return secret && isEntered
      ? { id: idOf(secret), secret, source: "entered" }
      : { id: GUEST, secret, source: "guest" };
  }

  get own(): OwnPlayer {
    return readOwnPlayer(this.#parts.store, this.#parts.api() ?? "");
  }

  /** The code of the last failure, also of a token that could not be read. */
  get signInProblem(): string | undefined {
    return this.#isTokenUnreadable ? "invalid-token" : this.#signIn?.problem;
  }

  setHostSecret(secret?: string | null): void {
    this.#host = secret ? { id: idOf(secret), secret, source: "host" } : null;
    if (secret) this.#secrets.set(idOf(secret), secret);
  }

  /** The token names the player at once, so their games open even if the server cannot be asked. */
  setToken(league?: string | null, token?: string | null): void {
    this.#signIn = null;
    this.#isTokenUnreadable = false;
    if (!token) return;
    const subject = subjectOf(token);
    if (!league || subject === null) {
      this.#isTokenUnreadable = true;
      throw new TableError("invalid-token", "A token is a JWT with a sub, and needs the attribute league.");
    }
    this.#signIn = { league, token, id: idOf(`${league} ${subject}`), secret: null };
    void this.signIn();
  }

  /** Asks for the token's secret, unless the server has given it or has refused for good. */
  async signIn(): Promise<void> {
    const signIn = this.#signIn;
    if (!signIn) return;
    signIn.attempt ??= this.#parts
      .client()
      ?.signIn(signIn.league, signIn.token)
      .then(
        ({ player: secret }) => {
          Object.assign(signIn, { secret, problem: undefined });
          this.#secrets.set(signIn.id, secret);
          this.#parts.onSignIn();
        },
        (error) => {
          signIn.problem = codeOf(error);
          if (!isFinal(error)) signIn.attempt = undefined;
          this.#parts.onSignIn(error);
        },
      );
    await signIn.attempt;
  }

  /** Forgets a secret that the server no longer takes, as after a league's key was replaced. */
  expire(secret: string): void {
    for (const [id, known] of this.#secrets) if (known === secret) this.#secrets.delete(id);
    if (this.#signIn?.secret === secret) Object.assign(this.#signIn, { secret: null, attempt: undefined });
  }

  /** The secret to send a player's win with, if this table knows it. The guest gets one with their first. */
  secretOf(owner: string): string | undefined {
    const api = this.#parts.api();
    if (api && owner === GUEST && !this.own.secret) {
      this.#parts.store.write(playerKey(api), { former: this.own.former, secret: newSecret() });
    }
    const { secret, isEntered } = this.own;
    return secret && owner === (isEntered ? idOf(secret) : GUEST) ? secret : this.#secrets.get(owner);
  }
}

/** Only the server checks the signature. Here the subject merely keeps one reader's games from another's. */
function subjectOf(token: string): string | null {
  try {
    const base64 = token.split(".")[1].replaceAll("-", "+").replaceAll("_", "/");
    const { sub } = JSON.parse(atob(base64));
    return sub === undefined ? null : String(sub);
  } catch {
    return null;
  }
}
