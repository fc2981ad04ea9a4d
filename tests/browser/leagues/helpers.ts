import AxeBuilder from "@axe-core/playwright";
import { createClient } from "../../../client/index.js";
import { shortestWin } from "../site/helpers.js";
import { test as base, expect } from "../support/fixtures.js";

export { expect };

export const PHONE = { viewport: { width: 360, height: 640 } };

export const test = base.extend({
  contextOptions: { reducedMotion: "reduce" },

  /** Opens a page in a browser of its own, as another person or on another device. */
  newDevice: async ({ browser }, use) => {
    const contexts = [];
    await use(async (options) => {
      contexts.push(await browser.newContext({ reducedMotion: "reduce", ...options }));
      return contexts.at(-1).newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },

  /** Today's Päckchen, with the log that earns three stars. */
  daily: async ({ service }, use) => {
    const deal = await createClient(service.url).today("paeckchen");
    await use({ ...deal, moves: shortestWin(deal.seed) });
  },

  /** Makes a player who has won today's Päckchen, through the API. */
  winner: ({ service, daily }, use) =>
    use(async (win = {}) => {
      const secret = crypto.randomUUID();
      const client = createClient(service.url, { player: secret });
      await client.submitWin({ variant: daily.variant, seed: daily.seed, moves: daily.moves, ...win });
      return Object.assign(client, { secret });
    }),

  owner: async ({ winner }, use) => use(await winner({ name: "Owner" })),

  /** The address of a host's page with these tags, under a strict policy. */
  hostPage: ({ service, host }, use) =>
    use((tags, options) =>
      host.page(
        `<script type="module" src="${service.url}/widget.js"></script><main><h1>Host</h1>${tags}</main>`,
        {
          headers: {
            "content-security-policy": `default-src 'none'; img-src 'self'; script-src ${service.url}; connect-src ${service.url}; require-trusted-types-for 'script'`,
          },
          ...options,
        },
      ),
    ),
});

export const button = (scope, name) => scope.getByRole("button", { name, exact: true });

export const link = (scope, name) => scope.getByRole("link", { name, exact: true });

/** Makes a page's browser the player's, as if the secret had been made there. */
export const becomePlayer = (page, origin, secret) =>
  page.addInitScript(
    ([origin, secret]) => {
      localStorage[`daily-solitaire:1:player:${origin}`] ??= JSON.stringify({ secret });
    },
    [origin, secret],
  );

/** The next such request reaches the server, and its answer never comes back. */
export const loseOneAnswer = (page, url) =>
  page.route(url, (route) => route.fetch().then(() => route.abort()), { times: 1 });

/** Plays a log on the table, once a deal is on it. */
export async function play(scope, moves) {
  const table = scope.locator("solitaire-table");
  await table.locator('[part="card"]').first().waitFor({ state: "attached" });
  const results = await table.evaluate(
    (element, tokens) => tokens.map((token) => element.play(token)),
    moves.split(" "),
  );
  expect(results).not.toContain(false);
}

/** The standings' rows, each as its cells' texts. */
export const expectRows = (scope, rows) =>
  expect(scope.locator(".league tbody tr")).toHaveText(
    rows.map((cells) => new RegExp(`^\\s*${cells.join(" ").replaceAll(" ", "\\s+")}\\s*$`)),
  );

/** Nothing is wider than the window, and axe finds nothing. */
export async function expectSound(page, colorScheme = "light") {
  await page.emulateMedia({ colorScheme });
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
}
