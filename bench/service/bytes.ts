import { type Client, createAdminClient, createClient } from "../../client/index.js";
import { LOG_BYTES_A_UNIT } from "../../db/record-win.js";
import { lengthen, type WonGame } from "./lengthen.js";

const SAMPLE = 150;

/** How much a running service's database grows with each of many wins of a kind. `game` must win an open daily. */
export async function bytesOfWins(
  origin: string,
  secret: string,
  game: WonGame,
): Promise<Record<string, Record<string, number>>> {
  const newPlayer = (): Client => createClient(origin, { player: crypto.randomUUID() });
  const size = async (): Promise<number> =>
    (await createAdminClient(origin, { secret }).overview()).database.bytes;
  const { id: league } = await newPlayer().createLeague({ name: "Measured" });

  const kinds = {
    "A new player's win": { ...lengthen(game, 2), name: "Ada" },
    "The same, joining a league": { ...lengthen(game, 2), name: "Ada", league },
    "The most for one unit of the cap": { ...longestOfOneUnit(game), name: "👩‍👩‍👧‍👦".repeat(24) },
  };
  const table: Record<string, Record<string, number>> = {};
  for (const [kind, win] of Object.entries(kinds)) {
    const before = await size();
    for (let count = 0; count < SAMPLE; count++) await newPlayer().submitWin(win);
    table[kind] = {
      "bytes of log": win.moves.length,
      "bytes stored": Math.round(((await size()) - before) / SAMPLE),
    };
  }
  return table;
}

function longestOfOneUnit(game: WonGame): WonGame {
  const bytesOfTwoMoves = lengthen(game, 2).moves.length - game.moves.length;
  return lengthen(game, 2 * Math.floor((LOG_BYTES_A_UNIT - game.moves.length) / bytesOfTwoMoves));
}
