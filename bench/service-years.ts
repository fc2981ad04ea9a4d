import { readLibrary } from "../cli/library/files.js";
import { SHIPPED_LIBRARY } from "../cli/paths.js";
import { runAll, withDatabase } from "../cli/service/database.js";
import { expireSome } from "../db/expiry.js";
import { loadStatements } from "../db/load.js";
import { readSize } from "../db/usage.js";
import { DAY } from "../engine/calendar.js";
import { VARIANTS } from "../engine/index.js";
import { type Day, playDay } from "./service/days.js";
import { foundLeague } from "./service/rows.js";
import { withScratchState } from "./workerd.js";

const [DAYS, DAYS_KEPT] = [730, 60];
const START = Date.parse("2027-01-01T12:00Z");

const library = readLibrary(SHIPPED_LIBRARY);

/** Prints the database's size through two years in which old wins expire. */
export function run({ winners }: { winners: number }): Promise<void> {
  console.log(`\n${winners} winners a day, a tenth new and half in a league, with ${DAYS_KEPT} days kept`);
  return withScratchState((state) =>
    withDatabase(state, async (d1) => {
      await runAll(d1, loadStatements(library, { replaceUnopened: false }));
      const { id: league } = await foundLeague(d1);
      console.log(`The library alone: ${megabytes(await readSize(d1))}`);
      let peak = 0;
      for (let index = 0; index < DAYS; index++)
        peak = Math.max(peak, await passDay(d1, { league, index, winners }));
      console.log(`The most in ${DAYS} days: ${megabytes(peak)} (target for 2,000: under 500 MB)`);
    }),
  );
}

const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(1)} MB`;

/** Gives the size before the day's expiry, when it is largest. */
export async function passDay(d1: D1Database, day: Omit<Day, "now" | "dailies">): Promise<number> {
  const { index, winners } = day;
  const now = START + index * DAY;
  await playDay(d1, { ...day, now, dailies: dailiesOf(index) });
  const size = await readSize(d1);
  await expireSome(d1, now - DAYS_KEPT * DAY, winners, now);
  if ((index + 1) % (DAYS / 10) === 0) {
    const counts = "select (select count(*) from wins), (select count(*) from players)";
    const [[wins, players]] = await d1.prepare(counts).raw();
    console.log(`Day ${index + 1}: ${megabytes(size)}, ${wins} wins, ${players} players`);
  }
  return size;
}

/** Each log is as long as good play: a numbered deal's proof, repeated up to its target. */
const dailiesOf = (index: number): Day["dailies"] =>
  VARIANTS.map((variant) => {
    const numbered = library[variant].filter(({ number }) => number !== null);
    const { seed, solution, target } = numbered[index % numbered.length];
    const proof = String(solution).split(" ");
    const moves = Array.from({ length: target ?? proof.length }, (_, move) => proof[move % proof.length]);
    return { variant, seed, moves: moves.join(" ") };
  });
