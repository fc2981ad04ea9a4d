// Apart from the other calls of leagues, since a table needs this one before it knows whose games to show.
import { type CallOptions, type Connection, call } from "./transport.js";
import type { SignIn } from "./types.js";

export const signIn = (
  connection: Connection,
  league: string,
  token: string,
  options?: CallOptions,
): Promise<SignIn> =>
  call(connection, `leagues/${encodeURIComponent(league)}/sign-in`, options, {
    method: "POST",
    body: { token },
  });
