import type { OpenAPIObject } from "openapi3-ts/oas31";
import { createApi } from "../api.js";

const INTRODUCTION = `Daily and numbered deals of Spider and Päckchen, and wins that are verified by replay.
A game is a variant, a seed and a log of moves, such as \`3-7 3-7x2 3-f d r\`.

Requests and responses are JSON, open to every origin, with no cookies. A field that does not apply is null,
never missing. Later releases may add fields, so ignore those that you do not know.`;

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
