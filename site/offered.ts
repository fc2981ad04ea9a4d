// A variant is offered only if the database holds a library of it.
import type { VariantInfo } from "../client/index.js";
import { GAMES, parseVariant, type Variant, variantsOf } from "../engine/index.js";
import { NotFound } from "./errors.js";
import type { Visit } from "./visit.js";

/** In the order in which they are shown. If the database cannot be asked, or holds no library at all, every one. */
export async function offered(visit: Visit): Promise<Variant[]> {
  const libraries = (await visit.libraries()) ?? [];
  const all = GAMES.flatMap(variantsOf);
  const held = all.filter((variant) => libraries.some((info) => info.variant === variant));
  return held.length > 0 ? held : all;
}

/** The variant that an address names. */
export async function offeredVariant(visit: Visit, name: string): Promise<Variant> {
  const variant = parseVariant(name);
  if (!(await offered(visit)).includes(variant)) throw new NotFound("unknown-variant");
  return variant;
}

export const libraryOf = async (visit: Visit, variant: Variant): Promise<VariantInfo | undefined> =>
  (await visit.libraries())?.find((info) => info.variant === variant);
