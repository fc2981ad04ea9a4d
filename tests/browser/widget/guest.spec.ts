import { build } from "esbuild";
import { driver, example, expect, gameAfter, test } from "./fixtures.js";
import { byMouse, playBy } from "./gestures.js";

const SPIDER = example("spider-2");
const OPENING = SPIDER.tokens.slice(0, 3);

const playsByMouse = (page, table) => playBy(byMouse, page, table, gameAfter(SPIDER), OPENING);

test("under a strict CSP, everything works without a violation", { tag: "@journey" }, async ({
  page,
  open,
  service,
  problems,
}) => {
  const policy = `default-src 'none'; script-src ${service.url}; connect-src ${service.url}; base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'; trusted-types lit-html`;
  const table = await open(SPIDER.attributes, { headers: { "content-security-policy": policy } });
  await playsByMouse(page, table);
  expect(await table.call("hint")).not.toBeNull();
  for (const item of ["Choose a deal", "Rules and tips", "Settings", "Open board", "Your player"]) {
    await table.button("Menu").press("Enter");
    await table.dialog.getByRole("button", { name: item }).press("Enter");
    await expect(table.dialog).toHaveAccessibleName(item);
    await expect(table.dialog).toHaveCSS("border-radius", "18px");
    await table.button("Close").press("Enter");
  }
  await table.winBy(SPIDER.moves);
  for (const label of ["Review", "Watch my game", "Step"]) await table.button(label).press("Enter");
  await expect(table.figure("Moves")).toHaveText("1");
  expect(problems).toEqual([]);
});

test("hostile styles and root font sizes change no pixel of it", async ({ open }) => {
  const place =
    "<style>solitaire-table { position: fixed; top: 0; left: 0; width: 800px; --solitaire-radius: 0 }</style>";
  const calm = await (await open(SPIDER.attributes, { head: place })).element.screenshot();
  for (const size of ["4px", "48px"]) {
    const head = `${place}<style>
      html { font-size: ${size} }
      * { color: red !important; font: italic 3rem/4 serif !important; letter-spacing: 9px !important;
        text-transform: uppercase !important; text-indent: 3em !important; text-shadow: 2px 2px red !important;
        white-space: pre !important; box-sizing: content-box !important; fill: red !important; stroke: red !important;
        --width: 1px; --felt: red; --accent: red }
      div, button, svg, p { display: none !important }
    </style>`;
    expect((await (await open(SPIDER.attributes, { head })).element.screenshot()).equals(calm)).toBe(true);
  }
});

const SURROUNDINGS = {
  scaled: "transform: scale(0.6); transform-origin: 30% 0",
  turned: "transform: rotate(25deg) scale(0.55) skewX(8deg)",
  zoomed: "zoom: 0.7",
  "right-to-left": "direction: rtl",
  "shrink-to-fit": "display: flex; align-items: start",
};

for (const [name, style] of Object.entries(SURROUNDINGS)) {
  test(`drags land inside a ${name} ancestor`, async ({ page, open }) => {
    const table = await open(SPIDER.attributes, { around: (tag) => `<div style="${style}">${tag}</div>` });
    await playBy(byMouse, page, table, gameAfter(SPIDER), OPENING.slice(0, 2));
  });
}

test("drags land inside a scrolled ancestor on a scrolled page", async ({ page, open }) => {
  const gap = '<div style="height: 900px"></div>';
  const around = (tag) => `${gap}<div style="height: 700px; overflow: auto">${gap}${tag}${gap}</div>${gap}`;
  const table = await open(SPIDER.attributes, { around });
  await table.element.evaluate((element) => element.scrollIntoView());
  await playsByMouse(page, table);
});

test("on a right-to-left page, pile 1 is still at the left", async ({ open }) => {
  const table = await open(SPIDER.attributes, { html: 'lang="ar" dir="rtl"' });
  expect((await table.pile(1).boundingBox()).x).toBeLessThan((await table.pile(2).boundingBox()).x);
  await table.pile(1).press("ArrowRight");
  await expect(table.pile(2)).toBeFocused();
});

test("a table that is hidden at first lays itself out when shown", async ({ page, open }) => {
  const table = await open(SPIDER.attributes, { around: (tag) => `<section hidden>${tag}</section>` });
  await page.locator("section").evaluate((section) => section.removeAttribute("hidden"));
  await expect(table.cards(1)).toHaveCount(6);
  await playsByMouse(page, table);
});

const BROKEN_STORAGE = {
  "is forbidden": () =>
    Object.defineProperty(window, "localStorage", { get: () => Reflect.get(null, "denied") }),
  "is full": () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  },
};

for (const [fault, breakStorage] of Object.entries(BROKEN_STORAGE)) {
  test(`a win is recorded when storage ${fault}`, async ({ page, open, problems }) => {
    await page.addInitScript(breakStorage);
    const table = await open(SPIDER.attributes);
    await table.winBy(SPIDER.moves);
    expect(problems).toEqual([]);
  });
}

test("rubbish in storage is passed over", async ({ page, open, problems }) => {
  const table = await open(SPIDER.attributes);
  await table.call("load", SPIDER.moves);
  await table.heard("record");
  const fields = [
    "moves",
    "future",
    "elapsed",
    "deal",
    "earlier",
    "joined",
    "best",
    "former",
    "secret",
    "submission",
    "player",
    "win",
    "savedAt",
  ];
  const filled = (value) => JSON.stringify(Object.fromEntries(fields.map((field) => [field, value])));
  for (const rubbish of ["{", "null", "[[]]", filled("3-3"), filled({ toString: 1 }), filled(-1e99)]) {
    await page.evaluate((rubbish) => {
      for (const key of Object.keys(localStorage)) localStorage[key] = rubbish;
    }, rubbish);
    await table.reload();
    expect(await table.get("moves")).toBe("");
    await expect(table.figure("Time")).toHaveText("0:00");
    await table.winBy(SPIDER.moves);
  }
  expect(problems).toEqual([]);
});

test("with the script loaded twice, several tables play apart", async ({ page, open, script, problems }) => {
  const around = (tag) =>
    `${tag}${script.replace(".js", ".js?again")}<solitaire-table variant="paeckchen"></solitaire-table>`;
  await (await open(SPIDER.attributes, { around })).heard("ready", 2);
  const [first, second] = (await page.locator("solitaire-table").all()).map((element) =>
    driver(page, element),
  );
  await playsByMouse(page, first);
  await expect(second.element.locator("[data-in]")).toHaveCount(48);
  expect(await second.get("moves")).toBe("");
  expect(problems).toEqual([]);
});

test("attributes changed mid-game deal again only if they name another deal", async ({ open }) => {
  const table = await open(SPIDER.attributes);
  await table.call("load", OPENING);
  await table.set({ theme: "dark", lang: "de", noHints: true, seed: 1 });
  expect(await table.events("ready")).toHaveLength(1);
  await table.element.evaluate((element) => ["variant", "seed"].map((name) => element.removeAttribute(name)));
  expect(await table.heard("ready", 2)).toMatchObject({ variant: "spider-1", date: expect.any(String) });
  await table.set({ variant: "Spider-2", seed: 1 });
  expect(await table.get("moves")).toBe(OPENING.join(" "));
});

test("of attributes changed mid-fetch, the last ones win", async ({ page, open }) => {
  const held = new Promise((resolve) => page.route("**/v1/daily/spider-4*", resolve));
  const table = await open('variant="spider-4"', { until: null });
  const route = await held;
  await table.set({ variant: "paeckchen" });
  await table.heard("ready");
  await Promise.all([page.waitForEvent("requestfinished"), route.continue()]);
  await table.pile(12).press("Enter");
  expect((await table.events("ready")).map(({ variant }) => variant)).toEqual(["paeckchen"]);
});

test("removed and put back, it goes on with its game", async ({ page, open, problems }) => {
  const table = await open(`${SPIDER.attributes} no-storage`);
  await table.call("load", OPENING.slice(0, 2));
  await table.element.evaluate(async (element) => {
    element.remove();
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    document.body.append(element);
  });
  await expect(table.pile(1)).toBeVisible();
  await playBy(byMouse, page, table, gameAfter(SPIDER, OPENING.slice(0, 2)), OPENING.slice(2));
  await expect(table.figure("Time")).not.toHaveText("0:00");
  expect([(await table.events("ready")).length, problems]).toEqual([1, []]);
});

test("a host can cancel a choice and let it go on later, even to the deal that its attributes name already", {
  tag: "@journey",
}, async ({ page, open }) => {
  const table = await open('deal="random"');
  await page.evaluate(() => addEventListener("solitaire-choose", (event) => event.preventDefault()));
  await table.element.locator("button.title").click();
  await table.button("Random deal").press("Enter");
  const choice = await table.heard("choose");
  expect([choice, (await table.events("ready")).length]).toEqual([
    { variant: "spider-1", deal: "random" },
    1,
  ]);
  await table.set(choice);
  await table.heard("ready", 2);
  await expect(table.dialog).toBeHidden();
});

test("a script further down the page can cancel a shared link", async ({ page, host, script }) => {
  const listener = host.file(
    "/late.js",
    'addEventListener("solitaire-choose", (event) => event.preventDefault())',
  );
  const late = new Promise((resolve) => page.route(listener, resolve));
  const url = host.page(
    `${script}<solitaire-table></solitaire-table><script type="module" src="${listener}"></script>`,
  );
  await page.goto(`${url}?solitaire=spider-2/17`, { waitUntil: "commit" });
  await page.evaluate(() => customElements.whenDefined("solitaire-table").then(() => null));
  await (await late).continue();
  const table = driver(page);
  expect(await table.heard("ready")).toMatchObject({ variant: "spider-1" });
  expect(await table.events("choose")).toEqual([{ variant: "spider-2", deal: 17 }]);
});

test("a page that acts for its visitor asks before a winning line, and the host's own call does not", async ({
  open,
}) => {
  const table = await open(SPIDER.attributes);
  expect(await table.call("replay", SPIDER.moves)).toBe(true);
  for (const [method, answer, isShown] of [
    ["review", "Not now", false],
    ["replay", "Go ahead", true],
  ]) {
    expect(await table.events("help")).toEqual([]);
    const outcome = table.call(method, SPIDER.moves, { ask: true });
    await table.button(answer).press("Enter");
    expect(await outcome).toBe(isShown);
  }
  expect(await table.events("help")).toMatchObject([{ variant: "spider-2", assisted: true }]);
});

const APPS = {
  React: `import { createElement as h, StrictMode, useState } from "react";
    import { createRoot } from "react-dom/client";
    function App() {
      const [count, setCount] = useState(0);
      const listener = { "onsolitaire-move": (event) => setCount(event.detail.moveCount) };
      return h("div", null, h("output", null, count), h("solitaire-table", { ...PROPS, noHints: count > 0, ...listener }));
    }
    createRoot(document.querySelector("main")).render(h(StrictMode, null, h(App)));`,
  Vue: `import { createApp, h, ref } from "vue";
    const count = ref(0);
    const listener = { "onSolitaire-move": (event) => (count.value = event.detail.moveCount) };
    const render = () => [h("output", count.value), h("solitaire-table", { ...PROPS, noHints: count.value > 0, ...listener })];
    createApp({ render }).mount("main");`,
};

for (const [framework, app] of Object.entries(APPS)) {
  test(`bundled into a ${framework} app, it takes properties and gives events`, async ({
    page,
    host,
    service,
    problems,
  }) => {
    const { outputFiles } = await build({
      stdin: { contents: `import "./dist/lib/widget.js"; ${app}`, resolveDir: process.cwd() },
      define: { PROPS: JSON.stringify({ variant: SPIDER.variant, seed: SPIDER.seed, api: service.url }) },
      bundle: true,
      write: false,
    });
    await page.goto(
      host.page(`<main></main><script src="${host.file("/app.js", outputFiles[0].text)}"></script>`),
    );
    const table = driver(page);
    await table.heard("ready");
    await playsByMouse(page, table);
    await expect(page.locator("output")).toHaveText(String(OPENING.length));
    await expect(table.button("Hint")).toHaveCount(0);
    await table.winBy(SPIDER.moves);

    await table.set({ api: null, seed: null });
    await expect(table.notice).toContainText("The table needs an api attribute");
    expect(problems).toEqual([]);
  });
}

test("it makes one API call before play, calls nobody else, and sets no cookie", async ({
  page,
  context,
  open,
  service,
}) => {
  const asked = [];
  page.on("request", (request) => request.isNavigationRequest() || asked.push(request.url()));
  const table = await open('variant="paeckchen"');
  await expect(table.cards(1)).toHaveCount(4);
  expect(asked).toEqual([`${service.url}/widget.js`, `${service.url}/v1/daily/paeckchen?tz=UTC`]);
  expect(await page.evaluate(() => localStorage.length)).toBe(0);

  await table.element.evaluate(async (element) => {
    while (element.result === "unfinished" && element.play(await element.hint()));
  });
  await table.heard("record");
  expect(asked.filter((url) => !url.startsWith(`${service.url}/`))).toEqual([]);
  expect(await context.cookies()).toEqual([]);
});
