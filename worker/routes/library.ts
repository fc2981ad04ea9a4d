import { createRoute } from "@hono/zod-openapi";
import type { VariantInfo } from "../../client/types.js";
import {
  findNumbered,
  findRandomNumbered,
  type LibrarySummary,
  listNumbered,
  readLibraries,
} from "../../db/deals.js";
import { DIFFICULTIES, type Difficulty } from "../../db/library.js";
import { daysBetween } from "../../engine/calendar.js";
import { VARIANT_NAMES } from "../../engine/index.js";
import { withDeck } from "../deals.js";
import type { Api } from "../env.js";
import { CACHE, sendTagged, tag } from "../http/caching.js";
import { ProblemError } from "../http/problems.js";
import { addRoute } from "../http/route.js";
import { json, problems, taggedJson } from "../schemas/describe.js";
import { DEFAULT_VARIANTS } from "../schemas/fields.js";
import { LibraryQuery, NumberPath, VariantPath, VariantsQuery } from "../schemas/inputs.js";
import { Deal, DealPage, Variants } from "../schemas/outputs.js";

const tags = ["Library"];

const variants = createRoute({
  method: "get",
  path: "/v1/variants",
  operationId: "variants",
  tags,
  summary: "The variants",
  description: "Only those of which the service has a library are listed.",
  request: { query: VariantsQuery },
  responses: {
    ...taggedJson(Variants, "Each variant, with its library's size and the solver's record.", CACHE.library),
    ...problems("invalid-query", "database-down"),
  },
});

const list = createRoute({
  method: "get",
  path: "/v1/deals/{variant}",
  operationId: "deals",
  tags,
  summary: "The numbered deals",
  request: { params: VariantPath, query: LibraryQuery },
  responses: {
    ...taggedJson(DealPage, "A page of deals in the order of their numbers, without decks.", CACHE.library),
    ...problems("invalid-query", "unknown-variant", "database-down"),
  },
});

const random = createRoute({
  method: "get",
  path: "/v1/deals/{variant}/random",
  operationId: "randomDeal",
  tags,
  summary: "A random numbered deal",
  request: { params: VariantPath },
  responses: {
    200: json(Deal, "Any one of the numbered deals.", CACHE.never),
    ...problems("unknown-variant", "unknown-number", "database-down"),
  },
});

const numbered = createRoute({
  method: "get",
  path: "/v1/deals/{variant}/{number}",
  operationId: "deal",
  tags,
  summary: "A numbered deal",
  request: { params: NumberPath },
  responses: {
    ...taggedJson(Deal, "The deal with that number.", CACHE.fixed),
    ...problems("unknown-variant", "unknown-number", "database-down"),
  },
});

export function addLibraryRoutes(api: Api): void {
  addRoute(api, variants, async (c) => {
    const { variants: wanted = DEFAULT_VARIANTS } = c.req.valid("query");
    const libraries = (await readLibraries(c.env.DB)).filter(({ variant }) => wanted.includes(variant));
    return sendTagged(
      c.req.raw,
      await tag({ variants: libraries.map(describeVariant) }),
      CACHE.library.header(),
    );
  });

  addRoute(api, list, async (c) => {
    const { variant } = c.req.valid("param");
    const { after, limit, difficulty } = c.req.valid("query");
    const [found, libraries] = await Promise.all([
      listNumbered(c.env.DB, variant, { after, limit: limit + 1, difficulty }),
      readLibraries(c.env.DB),
    ]);
    const page = {
      deals: found.slice(0, limit),
      total: countNumbered(
        libraries.find((library) => library.variant === variant),
        difficulty,
      ),
      next: found.length > limit ? found[limit - 1].number : null,
    };
    return sendTagged(c.req.raw, await tag(page), CACHE.library.header());
  });

  addRoute(api, random, async (c) => {
    const { variant } = c.req.valid("param");
    const deal = await findRandomNumbered(c.env.DB, variant);
    if (!deal) throw new ProblemError("unknown-number", `The library has no numbered ${variant} deals.`);
    return c.json(withDeck(deal), 200);
  });

  addRoute(api, numbered, async (c) => {
    const { variant, number } = c.req.valid("param");
    const deal = await findNumbered(c.env.DB, variant, number);
    if (!deal)
      throw new ProblemError("unknown-number", `The library has no ${variant} deal number ${number}.`);
    return sendTagged(c.req.raw, await tag(withDeck(deal)), CACHE.fixed.header());
  });
}

function countNumbered(library: LibrarySummary | undefined, only?: Difficulty): number {
  const counted: readonly Difficulty[] = only ? [only] : DIFFICULTIES;
  return counted.reduce((sum, difficulty) => sum + (library?.numbered[difficulty] ?? 0), 0);
}

function describeVariant(library: LibrarySummary): VariantInfo {
  const { variant, schedule, won, unwinnable, tried } = library;
  return {
    variant,
    name: VARIANT_NAMES[variant],
    numbered: countNumbered(library),
    dailies: schedule.reduce((sum, { first, last }) => sum + daysBetween(first, last) + 1, 0),
    firstDaily: schedule.at(0)?.first ?? null,
    solver: { won, unwinnable, tried },
  };
}
