import type { OpenAPIObject } from "openapi3-ts/oas31";
import { GAMES } from "../../engine/index.js";
import { createApi } from "../api.js";
import { GAME_TEXTS } from "./games.js";

const INTRODUCTION = `Daily and numbered deals of solitaire, and wins that are verified by replay.
A game is a variant, a seed and a log of moves.

Requests and responses are JSON, open to every origin, with no cookies. A field that does not apply is null, and is
missing only where it is marked as optional. Later releases may add fields, variants, error codes and reasons: ignore
fields and variants that you do not know, treat an unknown code by its status, and show an unknown reason's message.

**To play without an engine,** post a Deal's \`variant\` and \`seed\`, the \`moves\` so far and \`"position": true\` to
\`/v1/verify\`. It answers with the position and its \`legalMoves\`. Add one of those to the log and ask again, until
the \`result\` is \`won\`. Then post the log to \`/v1/wins\`.

**A card** is a rank from \`A23456789TJQK\` and a suit from \`SHDC\`, so \`TD\` is the ten of diamonds. Columns, cells
and the cards of a Deal's \`deck\` count from 1. A face-down card turns up by itself once it is on top.

**A log** has a token for each move, with spaces between them. \`3-7\` moves as many cards from column 3 as fit on
column 7 or, if that is empty, as much of the run as may move. \`3-7x2\` moves exactly two. \`3-f\` moves the top card
to its foundation, which rises by suit from the Ace.

${GAMES.map((game) => GAME_TEXTS[game]).join("\n\n")}`;

/** The OpenAPI document, from the schemas that validate the requests. The build publishes it as a static file. */
export function openApiDocument(): OpenAPIObject {
  const api = createApi();
  api.openAPIRegistry.registerComponent("securitySchemes", "player", {
    type: "http",
    scheme: "bearer",
    description:
      "A secret that the client makes up: 22 to 128 characters from `A-Z a-z 0-9 - . _ ~`. Only its hash is stored. Or the `player` of a sign-in to a league.",
  });
  api.openAPIRegistry.registerComponent("securitySchemes", "admin", {
    type: "http",
    scheme: "bearer",
    description: "The Worker's `ADMIN_SECRET`. With none set, these routes answer 404.",
  });
  return api.getOpenAPI31Document({
    openapi: "3.1.0",
    info: {
      title: "Daily Solitaire API",
      version: "1",
      description: INTRODUCTION,
      license: { name: "MIT" },
    },
    servers: [{ url: "/" }],
    security: [],
    tags: [
      { name: "Dailies", description: "One deal a day in each variant." },
      { name: "Library", description: "Numbered deals, each with a winning log on file." },
      { name: "Seeds", description: "Every whole number from 0 to 4294967295 is a deal." },
      { name: "Wins", description: "The server deals the seed itself and replays the log." },
      { name: "Players", description: "A player is a secret, sent as a Bearer." },
      { name: "Leagues", description: "Private competitions on the dailies, scored in stars." },
      {
        name: "Members",
        description: "Anyone with its id may join an open league. A signed one takes a token.",
      },
      {
        name: "Standings",
        description: "A member scores the stars of their best win of each daily won while it was open.",
      },
      { name: "Moderation", description: "For whoever runs the service." },
      { name: "Service", description: "For monitoring, and for pages." },
    ],
  });
}
