import type { FC, PropsWithChildren } from "hono/jsx";
import { useEffect, useState } from "hono/jsx/dom";
import type { AdminClient, DayFigures, Overview } from "../../../client/index.js";
import { counted, figure } from "./format.js";
import { Status, useTask } from "./task.js";

/** The thresholds of /v1/health. */
const WARNING_SHARE = 0.8;
const WARNING_DAYS = 90;

const megabytes = (bytes: number): number => Math.round(bytes / 1e5) / 10;

const timeSpan = (days: number): string =>
  days < 730 ? counted(days, "day") : counted(Math.floor(days / 365), "year");

export const Figures: FC<{ admin: AdminClient }> = ({ admin }) => {
  const [overview, setOverview] = useState<Overview | null>(null);
  const task = useTask();
  const refresh = () => task.run(async () => setOverview(await admin.overview()));
  useEffect(() => void refresh(), []);
  return (
    <div>
      {overview && <Panels overview={overview} />}
      <p class="actions">
        <button type="button" class="button" onClick={refresh}>
          Refresh
        </button>
      </p>
      <Status task={task} />
    </div>
  );
};

const Panels: FC<{ overview: Overview }> = ({ overview }) => {
  const { days, cap, database, keepWinsDays, dailiesLeft, blockedWords, newLeagues, purging } = overview;
  return (
    <div class="overview">
      <div class="gauges">
        <Gauge title="Today's cap" used={days[0].used} limit={cap} unit="units">
          <p class="quiet">A win uses about one. Names, leagues and clearing up use some too.</p>
        </Gauge>
        <Gauge
          title="Database"
          used={megabytes(database.bytes)}
          limit={megabytes(database.limitBytes)}
          unit="MB"
        >
          {database.daysLeft !== null && (
            <p class={database.nearlyFull ? "warning" : "quiet"}>
              Full in {timeSpan(database.daysLeft)} at the present rate.
            </p>
          )}
          <p class="quiet">
            {keepWinsDays === null
              ? "Wins are kept for good. Set KEEP_WINS_DAYS to make room."
              : `Wins are kept for ${counted(keepWinsDays, "day")}.`}
          </p>
        </Gauge>
        <section class="panel">
          <h2>Dailies left</h2>
          <p>
            <b>{counted(dailiesLeft, "day")}</b>
          </p>
          {dailiesLeft < WARNING_DAYS && <p class="warning">Extend the library, and load it.</p>}
        </section>
      </div>
      <p class="quiet">
        New leagues are {newLeagues ? "on" : "off"}. BLOCKED_WORDS has {counted(blockedWords, "word")}.
        {purging && " What was removed is still being cleared away."}
      </p>
      <Days days={days} />
    </div>
  );
};

const Gauge: FC<PropsWithChildren<{ title: string; used: number; limit: number; unit: string }>> = ({
  title,
  used,
  limit,
  unit,
  children,
}) => (
  <section class="panel">
    <h2>{title}</h2>
    <p>
      <b>{figure(used)}</b> of {figure(limit)} {unit}
    </p>
    <progress aria-label={title} max={limit} value={used} />
    {used >= limit * WARNING_SHARE && <p class="warning">{used >= limit ? "Used up." : "Nearly used up."}</p>}
    {children}
  </section>
);

const Days: FC<{ days: DayFigures[] }> = ({ days }) => (
  <section class="panel">
    <h2>By day</h2>
    <table class="figures record">
      <thead>
        <tr>
          <th scope="col">Date (UTC)</th>
          <th scope="col">Wins</th>
          <th scope="col">New players</th>
          <th scope="col">Cap used</th>
        </tr>
      </thead>
      <tbody>
        {days.map(({ date, wins, newPlayers, used }) => (
          <tr key={date}>
            <th scope="row" class="unbreakable">
              {date}
            </th>
            <td>{figure(wins)}</td>
            <td>{figure(newPlayers)}</td>
            <td>{figure(used)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  </section>
);
