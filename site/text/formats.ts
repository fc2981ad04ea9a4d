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
  weekday(date: string): string;
}

export type Text = SiteText & { format: Formats };

export const withFormats = (words: SiteText): Text => ({ ...words, format: formatsOf(words.locale) });

/** Making a formatter takes far longer than using it, so each is made once, when it is first needed. */
function lazily<Value>(make: () => { format(value: Value): string }): (value: Value) => string {
  let formatter: ReturnType<typeof make> | undefined;
  return (value) => {
    formatter ??= make();
    return formatter.format(value);
  };
}

function formatsOf(locale: string): Formats {
  const dates = (options: Intl.DateTimeFormatOptions): ((date: string) => string) => {
    const format = lazily<Date>(() => new Intl.DateTimeFormat(locale, { ...options, timeZone: "UTC" }));
    return (date) => format(new Date(date));
  };
  const { language, region } = new Intl.Locale(locale).maximize();
  return {
    locale: `${language}_${region}`,
    number: lazily<number>(() => new Intl.NumberFormat(locale)),
    percent: lazily<number>(
      () => new Intl.NumberFormat(locale, { style: "percent", maximumFractionDigits: 2 }),
    ),
    date: dates({ dateStyle: "long" }),
    shortDate: dates({ day: "numeric", month: "short" }),
    dateWithWeekday: dates({ weekday: "long", day: "numeric", month: "long" }),
    month: dates({ month: "long", year: "numeric" }),
    weekday: dates({ weekday: "short" }),
  };
}
