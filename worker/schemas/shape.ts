// Ties each schema to the client's type in both directions, so that neither can gain or lose anything alone.
import { z } from "@hono/zod-openapi";
import { VARIANTS } from "../../engine/index.js";

/** Refuses a schema, by asking for a property that none has, unless `Narrow` fits into `Wide`. */
type Fitting<Narrow, Wide> = [Narrow] extends [Wide] ? unknown : { "differs from the client's type": Narrow };

const named = <Schema extends z.ZodType>(schema: Schema, title: string, example: unknown): Schema =>
  schema.openapi(title, example === undefined ? {} : { example: example as never });

/**
 * Names a response's schema, which must give exactly the type `Wire`.
 * @example shape<wire.Solution>("Solution", { moves: "d" })(z.object({ moves: z.string() }))
 */
export const shape =
  <Wire>(title: string, example?: Wire) =>
  <Schema extends z.ZodType<Wire>>(schema: Schema & Fitting<Wire, z.output<Schema>>): Schema =>
    named<Schema>(schema, title, example);

type KeysOf<Union> = Union extends unknown ? keyof Union : never;

/** The same for a body. Its schema has exactly the fields of `Wire`, but may tidy their values into a narrower type. */
export const requestShape =
  <Wire>(title: string, example: Wire) =>
  <Schema extends z.ZodType<Wire>>(
    schema: Schema &
      Fitting<KeysOf<Wire>, KeysOf<z.output<Schema>>> &
      Fitting<KeysOf<z.output<Schema>>, KeysOf<Wire>>,
  ): Schema =>
    named<Schema>(schema, title, example);

export const variant = z.enum(VARIANTS);
export const date = z.iso.date();
export const count = z.int().min(0);
export const name = z
  .string()
  .nullable()
  .describe("The player's name as of now. Show it as text, never as HTML.");
export const next = z.string().nullable().describe("The next page's `after`; null on the last page.");
export const stars = z
  .literal([1, 2, 3])
  .describe("1 if assisted; otherwise 3 within the target, or where there is none; else 2.");
