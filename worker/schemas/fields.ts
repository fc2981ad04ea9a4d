// The values that requests are made of. Each schema first tidies what people send, then checks it; its message
// becomes the detail of the problem document.
import { z } from "@hono/zod-openapi";
import { isDate } from "../../engine/calendar.js";
import { quote } from "../../engine/errors.js";
import { InputError, MAX_SEED, parseSeed, parseVariant, VARIANTS, type Variant } from "../../engine/index.js";
import { EXAMPLE } from "./examples.js";

export const mustBe = (field: string, wanted: string) => ({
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

export const digitsAsNumber = (value: unknown) =>
  typeof value === "string" && /^\d+$/.test(value) ? Number(value) : value;

/** `?limit=&after=` means the defaults. */
export const inQuery = <Schema extends z.ZodType>(schema: Schema, tidy: (text: string) => unknown) =>
  z.preprocess(
    (value) => (typeof value === "string" ? (value === "" ? undefined : tidy(value.trim())) : value),
    schema,
  );

export function wholeNumber(field: string, min: number, max: number = Number.MAX_SAFE_INTEGER) {
  const range = max === Number.MAX_SAFE_INTEGER ? `from ${min} up` : `from ${min} to ${max}`;
  return z
    .int(mustBe(field, `a whole number ${range}`))
    .min(min)
    .max(max);
}

export const variant = z
  .preprocess(readBy(parseVariant), z.enum(VARIANTS, mustBe("variant", `one of ${VARIANTS.join(", ")}`)))
  .openapi({ description: "In any letter case, and with `ä` for `ae`.", example: EXAMPLE.variant });

export const seed = z
  .preprocess(readBy(parseSeed), wholeNumber("seed", 0, MAX_SEED))
  .openapi({ description: "A string of digits also works.", example: EXAMPLE.seed });

export const date = z
  .string(mustBe("date", "a date of the calendar, as in 2026-12-25"))
  .refine(isDate)
  .openapi({ format: "date", example: EXAMPLE.date });

export const number = z.preprocess(digitsAsNumber, wholeNumber("number", 1)).openapi({ example: 17 });

export const flag = (field: string) => z.boolean(mustBe(field, "true or false"));

export const PLAYER_SECRET = /^[\w.~-]{22,128}$/;

/** The message does not quote what was sent. */
export const secret = (field: string) =>
  z
    .string(`"${field}" must be a player's secret: 22 to 128 characters from A-Z a-z 0-9 - . _ ~`)
    .regex(PLAYER_SECRET);

export const limitUpTo = (max: number, byDefault: number = 20) =>
  inQuery(wholeNumber("limit", 1, max).default(byDefault), digitsAsNumber).openapi({
    description: "How many to list.",
  });

export const limit = limitUpTo(100);

export const cursorLike = (pattern: RegExp) =>
  inQuery(z.string(mustBe("after", 'the last page\'s "next"')).regex(pattern).optional(), String).openapi({
    description: "The last page's `next`.",
  });

/** A cursor is the last row's place in the order: one number, or a number and what breaks its ties. */
export const afterNumber = cursorLike(/^\d{1,15}$/);
export const afterTwoNumbers = cursorLike(/^\d{1,15}\.\d{1,15}$/);
export const afterNumberAndId = cursorLike(/^\d{1,15}\.\w{1,64}$/);

// An unescaped + in a query, as in Etc/GMT+5 or +01:00, arrives as a space.
export const tz = inQuery(
  z.string(mustBe("tz", "an IANA time zone, such as Europe/Berlin")).default("UTC"),
  (zone) => zone.replace(/(?:^| )(?=\d)/, "+"),
).openapi({
  description: "The time zone that says which date is today: an IANA name, or an offset such as `+01:00`.",
  example: "Europe/Berlin",
});

export const month = inQuery(
  z
    .string(mustBe("month", "a year and a month, as in 2026-12"))
    .regex(/^\d{4}-(0[1-9]|1[0-2])$/)
    .optional(),
  String,
).openapi({ description: "By default this month, in UTC.", example: "2026-12" });

/** A program written for release 1.1 may know no others, so a list that it did not choose has only these. */
export const DEFAULT_VARIANTS: readonly Variant[] = VARIANTS.slice(0, 4);

export const variants = inQuery(z.array(variant).optional(), (list) =>
  list.toLowerCase() === "all" ? [...VARIANTS] : [...new Set(list.split(",", 4 * VARIANTS.length))],
).openapi({
  type: "string",
  description: `Variants with commas between them, or \`all\`. By default ${DEFAULT_VARIANTS.join(", ")}.`,
  example: "all",
});

export const AN_OBJECT = {
  error: ({ input }: { input?: unknown }) => `The body must be a JSON object, not ${quote(input)}.`,
};
