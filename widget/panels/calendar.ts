import { html, nothing } from "lit";
import { addDays } from "../../engine/calendar.js";
import { dateFormat } from "../controller/wording.js";
import { describePeriod } from "../leagues/periods.js";
import { ARROWS, iconButton } from "./dialog.js";
import type { Words } from "./words.js";

/** What a calendar shows of one variant's dailies. */
export interface Dailies {
  /** Null if the server has not said. */
  first: string | null;
  today: string;
  starsOn(date: string): number;
  isBegun(date: string): boolean;
  open(date: string): void;
}

const A_MONDAY = "2024-01-01";
const STEPS: Record<string, number | undefined> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 };

export const monthOf = (date: string): string => date.slice(0, 7);

/** A month's weeks from Monday, with null for the days of other months. */
export function weeksOf(month: string): (string | null)[][] {
  const first = `${month}-01`;
  const monday = addDays(first, -((new Date(first).getUTCDay() + 6) % 7));
  const dayAt = (week: number, day: number): string | null => {
    const date = addDays(monday, 7 * week + day);
    return monthOf(date) === month ? date : null;
  };
  return Array.from({ length: 6 }, (_, week) =>
    Array.from({ length: 7 }, (_, day) => dayAt(week, day)),
  ).filter((days) => days.some(Boolean));
}

/** A month of dailies with the player's stars. It is one stop for Tab, and the arrows go from day to day. */
export class Calendar {
  readonly #onChange: () => void;
  /** The day that Tab stops at, and whose month shows. */
  #date: string;

  constructor(date: string, onChange: () => void) {
    this.#date = date;
    this.#onChange = onChange;
  }

  get month(): string {
    return monthOf(this.#date);
  }

  render(words: Words, language: string, dailies: Dailies): unknown {
    const { first, today } = dailies;
    const clamp = (date: string): string => (date > today ? today : first && date < first ? first : date);
    this.#date = clamp(this.#date);
    const { month } = this;
    const title = describePeriod({ kind: "month", first: `${month}-01` }, language);
    const format = (options: Intl.DateTimeFormatOptions): ((date: string) => string) => {
      const formatter = dateFormat(language, options);
      return (date) => formatter.format(new Date(date));
    };
    const [weekday, inFull] = [format({ weekday: "short" }), format({ dateStyle: "long" })];

    const step = (path: string, label: string, days: number): unknown => {
      const to = clamp(addDays(`${month}-01`, days));
      return iconButton(path, { label, run: () => this.#goTo(to) }, monthOf(to) !== month);
    };
    const onKey = (event: KeyboardEvent): void => {
      const days = STEPS[event.key];
      if (!days) return;
      event.preventDefault();
      const grid = event.currentTarget as HTMLElement;
      this.#goTo(clamp(addDays(this.#date, days)));
      requestAnimationFrame(() => grid.querySelector<HTMLElement>('[tabindex="0"]')?.focus());
    };
    const renderDay = (date: string | null): unknown => {
      if (!date) return html`<td></td>`;
      const number = Number(date.slice(8));
      if (clamp(date) !== date) return html`<td class="closed" aria-disabled="true">${number}</td>`;
      const stars = dailies.starsOn(date);
      const isBegun = stars === 0 && dailies.isBegun(date);
      const facts = [
        `${words.dailyOf} ${inFull(date)}`,
        stars > 0 && words.stars(stars),
        isBegun && words.begun,
      ];
      return html`<td>
        <button class="day" aria-label=${facts.filter(Boolean).join(", ")} data-stars=${stars}
          aria-current=${date === today ? "date" : nothing} tabindex=${date === this.#date ? 0 : -1}
          @click=${() => dailies.open(date)}>
          ${number}<small .textContent=${isBegun ? "•" : "★".repeat(stars)}></small>
        </button>
      </td>`;
    };

    return html`<div class="calendar">
      <div class="calendar-head">
        ${step(ARROWS.left, words.monthBefore, -1)}
        <b aria-live="polite" .textContent=${title}></b>
        ${step(ARROWS.right, words.monthAfter, 31)}
      </div>
      <table role="grid" aria-label=${title} @keydown=${onKey}>
        <tr>${[0, 1, 2, 3, 4, 5, 6].map((day) => html`<th scope="col">${weekday(addDays(A_MONDAY, day))}</th>`)}</tr>
        ${weeksOf(month).map((days) => html`<tr>${days.map(renderDay)}</tr>`)}
      </table>
    </div>`;
  }

  #goTo(date: string): void {
    this.#date = date;
    this.#onChange();
  }
}
