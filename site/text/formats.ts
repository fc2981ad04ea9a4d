import type { SiteText } from "../../locales/en.js";

/** Dates are written as in 2026-12-25, and months as in 2026-12. */
export interface Formats {
  /** As Open Graph writes a locale: `en_GB`. */
  locale: string;
  number(value: number): string;
  percent(share: number): string;
  date(date: string): string;
  shortDate(date: string): string;
  dateWithWeekday(date: string): string;
  month(month: string): string;
  /** From Monday. */
  weekdays: string[];
}

export type Text = SiteText & { format: Formats };

/** Call this once, at start-up: making a formatter takes far longer than using it. */
export const withFormats = (words: SiteText): Text => ({ ...words, format: formatsOf(words.locale) });

function formatsOf(locale: string): Formats {
  const number = new Intl.NumberFormat(locale).format;
  const dates = (options: Intl.DateTimeFormatOptions): ((date: string) => string) => {
    const { format } = new Intl.DateTimeFormat(locale, { ...options, timeZone: "UTC" });
    return (date) => format(new Date(date));
  };
  const weekday = dates({ weekday: "short" });
  const { language, region } = new Intl.Locale(locale).maximize();
  return {
    locale: `${language}_${region}`,
    number,
    percent: new Intl.NumberFormat(locale, { style: "percent", maximumFractionDigits: 2 }).format,
    date: dates({ dateStyle: "long" }),
    shortDate: dates({ day: "numeric", month: "short" }),
    dateWithWeekday: dates({ weekday: "long", day: "numeric", month: "long" }),
    month: dates({ month: "long", year: "numeric" }),
    weekdays: Array.from({ length: 7 }, (_, day) => weekday(`2024-01-0${day + 1}`)),
  };
}
