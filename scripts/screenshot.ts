// Takes the README's picture: Klondike on a desktop and FreeCell on a phone, each part of the way through a real win.
import { chromium } from "@playwright/test";
import sharp from "sharp";
import { createClient } from "../client/index.js";
import { Game, type Move, parseLog } from "../engine/index.js";
import { launchOptions } from "./chromium.js";
import { startService } from "./service.js";

const FILE = "docs/screenshot.png";
const SIZE = { width: 1180, height: 620 };
const TABLES = [
  { variant: "klondike-3", theme: "light", width: 820, tallestPile: 10 },
  { variant: "freecell", theme: "dark", width: 344, tallestPile: 12 },
] as const;

/** The log of the last position in the first half of a win whose piles are all short enough to look well. */
function tidyMoment(game: Game, win: Move[], tallestPile: number): string {
  let log = "";
  for (const move of win.slice(0, win.length / 2)) {
    game.play(move);
    if (game.position.piles.every((pile) => pile.length <= tallestPile)) log = game.log;
  }
  return log;
}

async function pageFor(api: string): Promise<string> {
  const client = createClient(api);
  const tables = TABLES.map(async ({ variant, theme, width, tallestPile }) => {
    const { seed } = await client.deal(variant, 1);
    const win = parseLog((await client.solution(variant, seed)).moves);
    return `<solitaire-table variant="${variant}" deal="1" theme="${theme}" style="width: ${width}px; height: 100vh"
      data-moves="${tidyMoment(Game.fromSeed(variant, seed), win, tallestPile)}"></solitaire-table>`;
  });
  return `<!doctype html><html lang="en" style="background: none"><link rel="stylesheet" href="/site/site.css">
    <body style="flex-flow: row; justify-content: space-between; max-width: none; padding: 0">
    <script>addEventListener("solitaire-ready", ({ target }) => target.load(target.dataset.moves))</script>
    <script type="module" src="/widget.js"></script>${(await Promise.all(tables)).join("")}`;
}

const browser = await chromium.launch(launchOptions());
const service = await startService();
try {
  const page = await browser.newPage({ viewport: SIZE, reducedMotion: "reduce" });
  const body = await pageFor(service.url);
  await page.route("**/picture", (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto(`${service.url}/picture`, { waitUntil: "networkidle" });
  // A palette makes the file far smaller.
  await sharp(await page.screenshot({ omitBackground: true }))
    .png({ palette: true })
    .toFile(FILE);
  console.log(`Wrote ${FILE}.`);
} finally {
  await Promise.all([browser.close(), service.stop()]);
}
