// Follows a league's feed and announces each win, also those that came while it was stopped.
// Run `npm start`, then: node examples/feed-bot.js LEAGUE [--api URL] [--cursor FILE] [--once]
// A signed league needs its owner's secret in PLAYER, unless it is public.
import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { parseArgs } from "node:util";
import { ApiError, createClient } from "daily-solitaire/client";
import { VARIANT_NAMES } from "daily-solitaire/engine";

const PAUSE_SECONDS = 60;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    api: { type: "string", default: "http://127.0.0.1:8787" },
    cursor: { type: "string" },
    once: { type: "boolean" },
  },
});
const [league] = positionals;
if (!league) throw new Error("Give the league's id.");
const cursorFile = values.cursor ?? `${league}.cursor`;
const client = createClient(values.api, { player: process.env.PLAYER });

/** Post to your chat here. A name is anyone's text, so switch off the chat's markup and mentions. */
async function announce({ name, variant, date, moveCount, stars }) {
  console.log(
    `${"★".repeat(stars)} ${name ?? "Someone"} won ${VARIANT_NAMES[variant]} of ${date} in ${moveCount} moves`,
  );
}

async function catchUp() {
  const after = existsSync(cursorFile) ? readFileSync(cursorFile, "utf8") : undefined;
  const { wins, next, more } = await client.leagueWins(league, { after });
  for (const win of wins) await announce(win);
  // Saved last and in one step: a crash may repeat a page, and never loses one.
  writeFileSync(`${cursorFile}.new`, next);
  renameSync(`${cursorFile}.new`, cursorFile);
  if (more) await catchUp();
}

/** Outages pass. A refusal, such as that of a deleted league, ends the bot. */
function sitOut(error) {
  const mayPass =
    error instanceof ApiError && (!error.problem || error.status >= 500 || error.status === 429);
  if (!mayPass) throw error;
  console.error(error.message);
}

if (values.once) await catchUp();
while (!values.once) {
  await catchUp().catch(sitOut);
  await setTimeout(PAUSE_SECONDS * 1000);
}
