// What requests for deals, wins and players may hold.
import { z } from "@hono/zod-openapi";
import type * as wire from "../../client/types.js";
import { DIFFICULTIES } from "../../db/library.js";
import { isDate } from "../../engine/calendar.js";
import { MAX_MOVES } from "../../engine/index.js";
import { EXAMPLE } from "./examples.js";
import {
  AN_OBJECT,
  afterNumber,
  afterTwoNumbers,
  date,
  digitsAsNumber,
  flag,
  inQuery,
  limit,
  limitUpTo,
  month,
  mustBe,
  number,
  secret,
  seed,
  tz,
  variant,
  variants,
  wholeNumber,
} from "./fields.js";
import { Name } from "./name.js";
import { requestShape } from "./shape.js";

export const VariantPath = z.object({ variant });
export const DatePath = z.object({ variant, date });
export const NumberPath = z.object({ variant, number });
export const SeedPath = z.object({ variant, seed });
export const WinPath = z.object({ id: z.string().openapi({ example: EXAMPLE.winId }) });

export const ZoneQuery = z.object({ tz });
export const BoardQuery = z.object({ after: afterTwoNumbers, limit });
export const WinsQuery = z.object({ after: afterNumber, limit });
export const GamesQuery = z.object({ after: afterNumber, limit: limitUpTo(500, 500) });
export const DataQuery = z.object({ after: afterNumber, limit: limitUpTo(50, 50) });

export const FromQuery = z.object({
  from: inQuery(
    z.string(mustBe("from", "a date, as in 2026-12-25")).refine(isDate).optional(),
    String,
  ).openapi({
    description: "By default the earliest date that is open.",
    example: EXAMPLE.date,
  }),
  variants,
});

export const MonthQuery = z.object({ month });
export const VariantsQuery = z.object({ variants });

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

export const Verification = requestShape<wire.Verification>(
  "Submission",
  EXAMPLE.game,
)(
  z.object(
    {
      variant,
      seed,
      moves,
      position: flag("position").nullish().describe("Asks for the `position` reached and its `legalMoves`."),
    },
    AN_OBJECT,
  ),
);

export const WinSubmission = requestShape<wire.WinSubmission>("WinSubmission", {
  ...EXAMPLE.game,
  name: "Ada",
})(
  z.object(
    {
      variant,
      seed,
      moves,
      name: Name.nullish().describe(
        "Becomes the player's name: 1 to 24 characters. Left out or null, or one that they may not have, the name stays.",
      ),
      assisted: flag("assisted")
        .nullish()
        .describe("Whether the player had help. An assisted win counts for the streak, and has no rank."),
      receipt: z
        .string(mustBe("receipt", "a string"))
        .nullish()
        .describe("From the problem that put this win off. One that does not fit the win is ignored."),
      league: z
        .string(mustBe("league", "a league's id"))
        .nullish()
        .describe("An open league for the player to join. One that does not take them costs no win."),
      formerPlayer: secret("formerPlayer")
        .nullish()
        .describe(
          "The secret under which this person recorded the same game before. That copy is withdrawn, and its name goes to a player who has none.",
        ),
    },
    AN_OBJECT,
  ),
);

export const Renaming = requestShape<Pick<wire.Player, "name">>("Renaming", { name: "Ada" })(
  z.object({ name: Name.nullable().describe("1 to 24 characters. Null takes the name away.") }, AN_OBJECT),
);
