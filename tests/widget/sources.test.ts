import { readdirSync, readFileSync } from "node:fs";
import { transformSync } from "esbuild";
import { expect, test } from "vitest";
import { GAMES } from "../../engine/index.js";

const codeOf = (file) =>
  transformSync(readFileSync(`widget/${file}`, "utf8"), { loader: "ts", minifyWhitespace: true }).code;

test("apart from a game's own modules, only the registries and the default variant name a game", () => {
  const name = new RegExp(GAMES.join("|"), "i");
  const files = readdirSync("widget", { recursive: true }).map((file) => file.replaceAll("\\", "/"));
  const naming = files.filter((file) => file.endsWith(".ts") && !name.test(file) && name.test(codeOf(file)));
  expect(naming.sort()).toEqual(["device/attributes.ts", "games/designs.ts", "help/games/index.ts"]);
});
