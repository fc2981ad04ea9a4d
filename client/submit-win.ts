// Apart from the other calls, so that a table can send a win without loading them.
import { type CallOptions, type Connection, call } from "./transport.js";
import type { Win, WinSubmission } from "./types.js";

export const submitWin = (connection: Connection, game: WinSubmission, options?: CallOptions): Promise<Win> =>
  call(connection, "wins", options, { method: "POST", body: game, bearer: connection.player });
