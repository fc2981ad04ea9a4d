// What requests may hold. Each schema first tidies what people send, then checks it; its message becomes
// the detail of the problem document.
import { z } from "@hono/zod-openapi";
import { DIFFICULTIES } from "../../db/library.js";
import { isDate } from "../../engine/calendar.js";
import { quote } from "../../engine/errors.js";
import { InputError, MAX_MOVES, MAX_SEED, parseSeed, parseVariant, VARIANTS } from "../../engine/index.js";
import { EXAMPLE } from "./examples.js";
import { Name } from "./name.js";

const mustBe = (field: string, wanted: string) => ({
  error: ({ input }: { input?: unknown }) =>
    input === undefined
      ? `"${field}" is missing; it must be ${wanted}.`
      : `"${field}" must be ${wanted}, not ${quote(input)}.`,
});

/** Tidies a value with one of the engine's readers. What that cannot read is left for the schema to refuse. */
const readBy = (parse: (value: unknown) => unknown) => (value: unknown) => {
  try {
    return parse(value);
  } catch (error) {
    if (error instanceof InputError) return value;
    throw error;
  }
};

const digitsAsNumber = (value: unknown) =>
  typeof value === "string" && /^\d+$/.test(value) ? Number(value) : value;

/** `?limit=&after=` means the defaults. */
const inQuery = <Schema extends z.ZodType>(schema: Schema, tidy: (text: string) => unknown) =>
  z.preprocess(
    (value) => (typeof value === "string" ? (value === "" ? undefined : tidy(value.trim())) : value),
    schema,
  );

function wholeNumber(field: string, min: number, max: number = Number.MAX_SAFE_INTEGER) {
  const range = max === Number.MAX_SAFE_INTEGER ? `from ${min} up` : `from ${min} to ${max}`;
  return z
    .int(mustBe(field, `a whole number ${range}`))
    .min(min)
    .max(max);
}

const variant = z
  .preprocess(readBy(parseVariant), z.enum(VARIANTS, mustBe("variant", `one of ${VARIANTS.join(", ")}`)))
  .openapi({ description: "In any letter case; `päckchen` also works.", example: EXAMPLE.variant });

const seed = z
  .preprocess(readBy(parseSeed), wholeNumber("seed", 0, MAX_SEED))
  .openapi({ description: "A string of digits also works.", example: EXAMPLE.seed });

const date = z
  .string(mustBe("date", "a date of the calendar, as in 2026-12-25"))
  .refine(isDate)
  .openapi({ format: "date", example: EXAMPLE.date });

const number = z.preprocess(digitsAsNumber, wholeNumber("number", 1)).openapi({ example: 17 });

export const VariantPath = z.object({ variant });
export const DatePath = z.object({ variant, date });
export const NumberPath = z.object({ variant, number });
export const SeedPath = z.object({ variant, seed });
export const WinPath = z.object({ id: z.string().openapi({ example: EXAMPLE.winId }) });

const MAX_LIMIT = 100;

const limit = inQuery(wholeNumber("limit", 1, MAX_LIMIT).default(20), digitsAsNumber).openapi({
  description: "How many to list.",
});

export const LimitQuery = z.object({ limit });

export const ZoneQuery = z.object({
  // An unescaped + in a query, as in Etc/GMT+5, arrives as a space.
  tz: inQuery(z.string(mustBe("tz", "an IANA time zone, such as Europe/Berlin")).default("UTC"), (zone) =>
    zone.replace(/ (?=\d)/, "+"),
  ).openapi({ description: "The IANA time zone that says which date is today.", example: "Europe/Berlin" }),
});

export const MonthQuery = z.object({
  month: inQuery(
    z
      .string(mustBe("month", "a year and a month, as in 2026-12"))
      .regex(/^\d{4}-(0[1-9]|1[0-2])$/)
      .optional(),
    String,
  ).openapi({ description: "By default this month, in UTC.", example: "2026-12" }),
});

export const LibraryQuery = z.object({
  after: inQuery(wholeNumber("after", 0).default(0), digitsAsNumber).openapi({
    description: "The last page's `next`.",
  }),
  limit,
  difficulty: inQuery(
    z.enum(DIFFICULTIES, mustBe("difficulty", `one of ${DIFFICULTIES.join(", ")}`)).optional(),
    (text) => text.toLowerCase(),
  ).openapi({ description: "Lists only the deals of this difficulty." }),
});

export const WinsQuery = z.object({
  after: inQuery(
    z
      .string(mustBe("after", 'the last page\'s "next"'))
      .regex(/^\d{1,15}$/)
      .optional(),
    String,
  ).openapi({
    description: "The last page's `next`.",
  }),
  limit,
});

/** Joined before it is checked, since a schema would report each wrong element of a long array. */
function joinLines(value: unknown): unknown {
  return Array.isArray(value) && value.every((line) => typeof line === "string") ? value.join("\n") : value;
}

const moves = z
  .preprocess(joinLines, z.string(mustBe("moves", "a string, or an array of nothing but strings")))
  .openapi({
    type: ["string", "array"],
    items: { type: "string" },
    description: `A log of up to ${MAX_MOVES} moves, as one string or as an array of tokens.`,
  });

const AN_OBJECT = {
  error: ({ input }: { input?: unknown }) => `The body must be a JSON object, not ${quote(input)}.`,
};

export const Submission = z
  .object({ variant, seed, moves }, AN_OBJECT)
  .openapi("Submission", { example: EXAMPLE.game });

export const WinSubmission = z
  .object(
    {
      variant,
      seed,
      moves,
      name: Name.nullish().openapi({
        description: "Becomes the player's name: 1 to 24 characters. Left out or null, the name stays.",
      }),
      assisted: z.boolean(mustBe("assisted", "true or false")).nullish().openapi({
        description: "Whether the player had help. An assisted win counts for the streak, and has no rank.",
      }),
    },
    AN_OBJECT,
  )
  .openapi("WinSubmission", { example: { ...EXAMPLE.game, name: "Ada" } });

export const Renaming = z
  .object(
    { name: Name.nullable().openapi({ description: "1 to 24 characters. Null takes the name away." }) },
    AN_OBJECT,
  )
  .openapi("Renaming", { example: { name: "Ada" } });
