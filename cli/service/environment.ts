interface Setting {
  meaning: string;
  /** The Worker passes over a value that it cannot read, so a slip would go unnoticed. */
  form?: { pattern: RegExp; words: string };
}

const NUMBER = { pattern: /^\d+$/, words: "a whole number" };
const LINK = { pattern: /^https?:\/\/\S+$/i, words: "an http or https URL" };

const SETTINGS: Record<string, Setting> = {
  ADMIN_SECRET: { meaning: "turns on /admin and its routes" },
  DAILY_WIN_CAP: { meaning: "how many wins a day may have", form: NUMBER },
  ADDRESS_CAP: { meaning: "how much of that one address may use", form: NUMBER },
  BLOCKED_WORDS: { meaning: "words that no name may hold, with commas between" },
  NEW_LEAGUES: {
    meaning: "off refuses new leagues",
    form: { pattern: /^(?:on|true|yes|1|off|false|no|0)$/i, words: "on or off" },
  },
  LEGAL_NOTICE_URL: { meaning: "a link in the site's footer", form: LINK },
  PRIVACY_URL: { meaning: "a link in the site's footer", form: LINK },
  DATABASE_LIMIT_MB: { meaning: "what health and /admin measure the database against", form: NUMBER },
  KEEP_WINS_DAYS: {
    meaning: "deletes wins after so many days; unset, none ever is",
    form: { pattern: /^0*(?:3[5-9]|[4-9]\d|[1-9]\d{2,5})$/, words: "a whole number of days, at least 35" },
  },
};

export const ENVIRONMENT_HELP: string = [
  "\nEnvironment:",
  ...Object.entries(SETTINGS).map(([name, { meaning }]) => `  ${name.padEnd(19)}${meaning}`),
].join("\n");

/** Picks the Worker's settings out of `values`, and checks them. An empty one counts as not set. */
export function checkedSettings(values: Record<string, unknown>): Record<string, string> {
  const picked: Record<string, string> = {};
  for (const [name, { form }] of Object.entries(SETTINGS)) {
    const value = String(values[name] ?? "");
    if (value === "") continue;
    if (form && !form.pattern.test(value)) throw new Error(`${name} must be ${form.words}, not "${value}".`);
    picked[name] = value;
  }
  return picked;
}
