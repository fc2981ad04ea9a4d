import { readFileSync } from "node:fs";
import { Game, parseLog } from "../../../engine/index.js";
import { test as base, expect } from "../support/fixtures.js";

export { expect };

const EVENTS = [
  "ready",
  "choose",
  "start",
  "move",
  "change",
  "win",
  "lose",
  "help",
  "share",
  "record",
  "error",
];
const { logs } = JSON.parse(readFileSync(new URL("../../engine/vectors.json", import.meta.url), "utf8"));

/** A worked case of the engine's, with the attributes that put its deal on a table. */
export function example(variant, about = "a win") {
  const { seed, moves } = logs.find((log) => log.variant === variant && log.about === about);
  return {
    variant,
    seed,
    moves,
    tokens: moves.split(" "),
    attributes: `variant="${variant}" seed="${seed}"`,
  };
}

export function gameAfter({ variant, seed }, moves = "") {
  const game = Game.fromSeed(variant, seed);
  expect(game.playAll(parseLog(moves))).toBeNull();
  return game;
}

/** One table on the page, as a test sees and drives it. */
export function driver(page, element = page.locator("solitaire-table")) {
  const events = (name) => page.evaluate((name) => window.heard[name], name);
  return {
    element,
    events,
    notice: element.locator(".notice"),
    spoken: element.getByRole("status"),
    dialog: element.getByRole("dialog"),
    stock: element.locator('[part="stock"]'),
    pile: (number) => element.locator(`[data-pile="${number}"]`),
    cards: (number) => element.locator(`[data-in="${number}"]`),
    button: (name) => element.getByRole("button", { name, exact: true }),
    call: (method, ...args) =>
      element.evaluate((table, [method, args]) => table[method](...args), [method, args]),
    get: (property) => element.evaluate((table, property) => table[property], property),
    set: (properties) =>
      element.evaluate((table, properties) => void Object.assign(table, properties), properties),
    figure: (name) => element.locator(`.figures dt:text-is("${name}") + dd`),
    /** Waits until an event has come this often, and gives its last detail. */
    async heard(name, times = 1) {
      await expect.poll(async () => (await events(name)).length).toBeGreaterThanOrEqual(times);
      return (await events(name)).at(-1);
    },
    /** Wins by a log, and waits for the results and for the server's answer. */
    async winBy(moves) {
      await this.call("load", moves);
      await expect(this.dialog).toContainText("You won");
      return this.heard("record");
    },
    async reload() {
      await page.reload();
      return this.heard("ready");
    },
  };
}

/** The same address in another tab, once its table is ready. */
export async function newTab(page) {
  const tab = await page.context().newPage();
  await tab.goto(page.url());
  const table = driver(tab);
  await table.heard("ready");
  return table;
}

export const test = base.extend({
  contextOptions: { reducedMotion: "reduce" },

  page: async ({ context, page }, use) => {
    await context.addInitScript((names) => {
      window.heard = Object.fromEntries(names.map((name) => [name, []]));
      for (const name of names)
        addEventListener(`solitaire-${name}`, (event) => heard[name].push(event.detail));
    }, EVENTS);
    await use(page);
  },

  script: ({ service }, use) => use(`<script type="module" src="${service.url}/widget.js"></script>`),

  /** Opens the two-line embed on another origin, and waits for the event `until`. */
  open: ({ page, host, script }, use) =>
    use(async (attributes = "", { until = "ready", around = (tag) => tag, ...options } = {}) => {
      await page.goto(
        host.page(script + around(`<solitaire-table ${attributes}></solitaire-table>`), options),
      );
      const table = driver(page);
      if (until) await table.heard(until);
      return table;
    }),
});

/** An answer that a page on another origin may read. */
export const problem = (status, code, headers = {}) => ({
  status,
  json: { type: "about:blank", title: code, status, code, detail: `Refused: ${code}.` },
  headers: { "access-control-allow-origin": "*", "access-control-expose-headers": "retry-after", ...headers },
});
