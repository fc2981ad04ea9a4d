import { expect } from "@playwright/test";
import { createClient } from "../../../client/index.js";
import { formatLog, Game } from "../../../engine/index.js";
import { solve } from "../../../solver/index.js";
import { libraryDeals } from "../support/library.js";

/** The API, as a player of whom it has never heard. */
export const newPlayer = (service) => createClient(service.url, { player: crypto.randomUUID() });

/** Päckchen suits these tests: it is solved in a moment, on any date, and the solver's line is ranked. */
export const shortestWin = (seed) =>
  formatLog(solve(Game.fromSeed("paeckchen", seed), { short: true }).moves);

export const firstMoves = (seed, count) => shortestWin(seed).split(" ").slice(0, count).join(" ");

export const numberedDeals = (variant) =>
  libraryDeals(variant)
    .filter((deal) => deal.number !== null)
    .sort((a, b) => a.number - b.number);

export const scheduledDeals = (variant) =>
  libraryDeals(variant)
    .filter((deal) => deal.date !== null)
    .sort((a, b) => a.date.localeCompare(b.date));

/** Makes `dealOn` work in the page and its frames. Call it before going there. */
export function watchDeals(page) {
  return page.addInitScript(() => {
    document.addEventListener("solitaire-ready", ({ detail }) =>
      Object.assign(window, { shownDeal: detail }),
    );
  });
}

export const dealOn = (pageOrFrame) => pageOrFrame.evaluate(() => window.shownDeal);

/** Wins the Päckchen deal on the table, and returns the Win that the server recorded. */
export function winOnTable(pageOrFrame, seed) {
  return pageOrFrame.locator("solitaire-table").evaluate(
    (table, tokens) =>
      new Promise((resolve) => {
        table.addEventListener("solitaire-record", ({ detail }) => resolve(detail));
        for (const token of tokens) table.play(token);
      }),
    shortestWin(seed).split(" "),
  );
}

/** Opens a page, and waits for the deal on its table. Call `watchDeals` first. */
export async function openTable(page, url) {
  await page.goto(url);
  await expect.poll(() => dealOn(page)).toBeTruthy();
  return dealOn(page);
}

/** Plays the first moves of a Päckchen deal's shortest win, or all of them. */
export const playOnTable = (page, seed, count) =>
  page
    .locator("solitaire-table")
    .evaluate(
      (table, tokens) => tokens.map((token) => table.play(token)),
      firstMoves(seed, count).split(" "),
    );

/** A win of a Päckchen deal that takes more moves than the shortest. */
export function longerWin(seed) {
  const game = Game.fromSeed("paeckchen", seed);
  while (game.result === "unfinished") {
    const moves = game.legalMoves();
    game.play(moves.find((move) => move.kind === "pile") ?? moves[0]);
  }
  return game.log;
}

/** Makes the page's browser a player's, by the link that another device would show. */
export async function becomePlayer(page, origin, secret) {
  await page.goto(`${origin}/me#player=${secret}`);
  await page.getByRole("button", { name: "Play as this player" }).click();
  await expect(page.getByText("This device now plays as that player.")).toBeVisible();
}

export const tile = (page, variant) => page.locator(`.daily[data-variant="${variant}"]`);

export const streak = (page) => page.locator("#streak .streak");

/** Chooses one of the day's deals as a visitor would, which on a phone takes a tap on its game first. */
export async function chooseDaily(page, variant) {
  await page
    .locator(".game", { has: tile(page, variant) })
    .locator(".cover")
    .click();
  await tile(page, variant).click();
}
