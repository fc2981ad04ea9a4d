import type { Variant } from "../../client/index.js";
import { today } from "../../widget/state/clock.js";
import { all, askAsPlayer, one } from "./page.js";

/** Marks the visitor's own today, and the days that they have won. */
export async function markWonDays(calendar: HTMLElement): Promise<void> {
  const days = new Map(all("a.day", calendar).map((day) => [day.dataset.date, day]));
  days.get(today())?.setAttribute("aria-current", "date");
  if (days.size === 0) return;

  const { variant, month } = calendar.dataset;
  const won = await askAsPlayer((client) => client.myDailies(variant as Variant, { month }));
  for (const { date, onTime } of won?.dailies ?? []) {
    days.get(date)?.append(one(onTime ? ".legend .on-time" : ".legend .later").cloneNode(true));
  }
}
