import type { FC } from "hono/jsx";
import { type PeriodKind, periodOf } from "../../../../client/index.js";
import { today } from "../../clock.js";
import { onFields, Status } from "../controls.js";
import { useAction } from "../requests.js";
import { downloadCsv } from "./download.js";
import type { Owned } from "./owned.js";

export const Export: FC<Owned> = ({ text, league, client }) => {
  const words = text.leagues.owner;
  const action = useAction(text);
  function download(fields: FormData): Promise<string> {
    const period = periodOf(fields.get("kind") as PeriodKind, String(fields.get("date")));
    return downloadCsv(`standings-${period}`, (lang) => client.standingsCsv(league.id, { period, lang }));
  }
  return (
    <form class="panel league-form" onSubmit={onFields((fields) => action.run(() => download(fields)))}>
      <h2>{words.export}</h2>
      <p class="quiet small">{words.exportNote}</p>
      <div class="inline">
        <label class="labelled">
          {words.period}
          <select name="kind">
            {Object.entries(words.periods).map(([kind, label]) => (
              <option value={kind} selected={kind === "month"}>
                {label}
              </option>
            ))}
          </select>
        </label>
        <label class="labelled">
          {words.date}
          <input type="date" name="date" required min="2000-01-01" max="2999-12-31" value={today()} />
        </label>
      </div>
      <div>
        <button type="submit" class="button">
          {words.download}
        </button>
        <Status of={action} />
      </div>
    </form>
  );
};
