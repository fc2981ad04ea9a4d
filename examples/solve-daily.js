// Fetches today's deal, solves it and submits the win.
// Run `npm start`, then: node examples/solve-daily.js [API URL] [VARIANT, such as klondike-3 or freecell]
import { createClient } from "daily-solitaire/client";
import { formatLog, Game } from "daily-solitaire/engine";
import { solve } from "daily-solitaire/solver";

const [api = "http://127.0.0.1:8787", wanted = "spider-2"] = process.argv.slice(2);

// A player is a secret of your own making. Keep it, to come back as the same player.
const client = createClient(api, { player: crypto.randomUUID() });
const { variant, seed, date } = await client.today(wanted);

const solution = solve(Game.fromSeed(variant, seed), { steps: 200_000_000 });
if (solution.status !== "won") throw new Error(`The solver found no win: ${solution.status}.`);

// `assisted` keeps a program's win off the leaderboard.
const win = await client.submitWin({ variant, seed, moves: formatLog(solution.moves), assisted: true });
console.log(`Won ${variant} of ${date} in ${win.moveCount} moves: ${api}/wins/${win.id}`);
