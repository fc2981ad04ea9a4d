// What the Worker serves. None of this needs a browser.
import sharp from "sharp";
import { addDays } from "../../../engine/calendar.js";
import { GAMES, VARIANTS, variantsOf } from "../../../engine/index.js";
import { latestDate, utcToday } from "../../../site/dates.js";
import { test as base, expect } from "../support/fixtures.js";
import { libraryDeals } from "../support/library.js";
import { longerWin, newPlayer, numberedDeals, scheduledDeals } from "./helpers.js";

const test = base.extend({
  read: ({ request, service }, use) => use(async (path) => (await request.get(service.url + path)).text()),
});

const allOf = (text, pattern) => [...text.matchAll(pattern)].map(([, found]) => found);
const wordsOf = (html) =>
  html
    .replace(/<[^>]+>/g, " ")
    .replace(/\s+/g, " ")
    .trim();

test("each library shows its count, and each deal's target and difficulty", async ({ read }) => {
  for (const variant of VARIANTS) {
    const [deals, page] = [numberedDeals(variant), await read(`/deals/${variant}`)];
    expect(page).toContain(`>${deals.length.toLocaleString("en")} deals<`);
    expect(allOf(page, /<li>(.*?)<\/li>/g).map((item) => wordsOf(item).toLowerCase())).toEqual(
      deals
        .slice(0, 100)
        .map(
          ({ number, target, par, difficulty }) =>
            `${number} ${target === null ? `par ${par}` : `target ${target}`} ${difficulty}`,
        ),
    );
  }
});

test("the pages of a filtered library hold every matching deal once, and its random deal is one", async ({
  read,
  request,
  service,
}) => {
  const deals = numberedDeals("spider-2");
  const hard = deals.filter((deal) => deal.difficulty === "hard").map(({ number }) => String(number));
  const listed = [];
  for (let page = 1; page <= Math.ceil(deals.length / 100); page++)
    listed.push(...allOf(await read(`/deals/spider-2?difficulty=hard&page=${page}`), /data-number="(\d+)"/g));
  expect(listed).toEqual(hard);

  for (let round = 0; round < 12; round++) {
    const address = (await request.get(`${service.url}/deals/spider-2/random?difficulty=hard`)).url();
    expect(hard).toContain(/(\d+)\?difficulty=hard$/.exec(address)[1]);
  }
});

test("a deal leads to the neighbours that it has, and a seed says that it is not proven", async ({
  read,
}) => {
  const neighbours = async (number) =>
    allOf(await read(`/deals/spider-4/${number}`), /rel="(?:prev|next)" href="[^"]*\/(\d+)"/g).map(Number);
  const last = numberedDeals("spider-4").length;
  expect([await neighbours(1), await neighbours(2), await neighbours(last)]).toEqual([
    [2],
    [1, 3],
    [last - 1],
  ]);
  expect(await read("/seeds/spider-2/0")).toContain(">Not checked<");
});

test("the guides give the solver's record as the library counts it", async ({ read }) => {
  for (const game of GAMES) {
    const [table] = allOf(await read(`/guides/${game}`), /record solver.*?<tbody>(.*?)<\/tbody>/g);
    const counted = variantsOf(game)
      .map(libraryDeals)
      .flatMap((deals) => [
        deals.length,
        ...["winnable", "unwinnable", "unchecked"].map(
          (status) => deals.filter((deal) => deal.status === status).length,
        ),
      ]);
    expect(allOf(table, /<td>([\d,]+)/g).map((cell) => Number(cell.replace(",", "")))).toEqual(counted);
  }
});

test("every page has full Open Graph data, and a picture of the size that it states", async ({
  read,
  request,
  service,
}) => {
  const { seed } = numberedDeals("paeckchen").at(-30);
  const win = await newPlayer(service).submitWin({
    variant: "paeckchen",
    seed,
    moves: longerWin(seed),
    name: '"Ada"',
  });
  const pictures = {
    "/": "all",
    "/me": "all",
    "/daily/spider-4": "spider-4",
    "/deals/freecell/3": "freecell",
    "/guides/paeckchen": "paeckchen",
    ...Object.fromEntries(VARIANTS.map((variant) => [`/today/${variant}`, variant])),
    [`/wins/${win.id}`]: "paeckchen-2",
  };
  for (const [path, picture] of Object.entries(pictures)) {
    const tags = (await read(path)).matchAll(/property="og:(.*?)" content="(.*?)"/g);
    const graph = Object.fromEntries([...tags].map(([, name, value]) => [name, value]));
    expect(graph, path).toMatchObject({
      type: "website",
      locale: "en_GB",
      url: service.url + path,
      image: `${service.url}/site/pictures/${picture}.jpg`,
    });
    for (const name of ["title", "description", "site_name", "image:alt"])
      expect(graph[name], name).toBeTruthy();
    if (path.startsWith("/wins")) expect(graph.title).toContain("&quot;Ada&quot;");
    const { width, height } = await sharp(await (await request.get(graph.image)).body()).metadata();
    expect([width, height].map(String)).toEqual([graph["image:width"], graph["image:height"]]);
  }
});

test("the Atom feed is XML, and lists a week of dailies, newest first, and none that is to come", async ({
  read,
  page,
  service,
}) => {
  const linksIn = (feed) => allOf(feed, /<entry>.*?href="(.*?)"/gs);
  const feed = await read("/feed.atom");
  const root = await page.evaluate((xml) => {
    const parsed = new DOMParser().parseFromString(xml, "application/xml");
    return parsed.querySelector("parsererror") ? null : parsed.documentElement.namespaceURI;
  }, feed);
  expect(root).toBe("http://www.w3.org/2005/Atom");
  const week = Array.from({ length: 7 }, (_, days) => addDays(utcToday(), -days));
  const links = week.flatMap((date) => VARIANTS.map((variant) => `${service.url}/daily/${variant}/${date}`));
  expect(linksIn(feed).toSorted()).toEqual(links.toSorted());
  expect(linksIn(feed)[0]).toContain(utcToday());

  const german = await read("/feed.atom?variant=spider-2&lang=de");
  expect(linksIn(german)).toHaveLength(7);
  expect(german).toContain("Spider (2 Farben)");
});

test("no page tells an unopened daily from a deal that does not exist", async ({ request, service }) => {
  const date = addDays(latestDate(), 2);
  const seed = scheduledDeals("spider-2").find((deal) => deal.date === date)?.seed ?? 1_234_567_891;
  const read = async (path, name) => {
    const response = await request.get(service.url + path.replace("*", name));
    const timeless = (await response.text()).replace(/data-now="\d+"/, "");
    return { status: response.status(), body: timeless.replaceAll(String(name), "*") };
  };
  const stranger = [seed - 1, seed + 1].find(
    (other) => !libraryDeals("spider-2").some((deal) => deal.seed === other),
  );
  const oembed = `/oembed?url=${service.url}`;

  for (const path of ["/daily/spider-2/*", `${oembed}/daily/spider-2/*`]) {
    expect(await read(path, date)).toEqual({ ...(await read(path, "2999-01-01")), status: 404 });
  }
  for (const path of ["/seeds/spider-2/*", `${oembed}/seeds/spider-2/*`]) {
    expect(await read(path, seed)).toEqual({ ...(await read(path, stranger)), status: 200 });
  }
  for (const path of ["/", "/daily/spider-2?month=*"]) {
    expect((await read(path, date.slice(0, 7))).body).not.toContain(`data-date="*${date.slice(7)}"`);
  }
});

test("a wrong address is a 404 that names the cause", async ({ request, service }) => {
  for (const [path, heading] of [
    ["/no/such/page", "This card is not in the deck"],
    ["/deals/spider-1?page=9999", "This card is not in the deck"],
    ["/deals/spider-1?page=9999999999", "This card is not in the deck"],
    ["/deals/canfield", "No such game"],
    ["/guides/canfield", "No such game"],
    ["/deals/spider-1/0", "No such deal"],
    ["/deals/spider-1/9999999999", "No such deal"],
    ["/deals/freecell/4294967296", "No such deal"],
    ["/deals/spider-1?number=x", "No such deal"],
    ["/seeds/spider-1/4294967296", "No such seed"],
    ["/daily/spider-1/2026-02-30", "No deal on that day"],
    ["/daily/spider-1/archive", "No deal on that day"],
    ["/daily/spider-1?month=2026-13", "No deal on that day"],
    ["/daily/spider-1/2999-01-01", "Not dealt yet"],
    ["/wins/nothing", "No such win"],
    ["/wins/%E0%A4%A", "No such win"],
  ]) {
    const response = await request.get(service.url + path);
    expect.soft(response.status(), path).toBe(404);
    expect.soft(await response.text(), path).toContain(`<h1>${heading}</h1>`);
  }
});

test("shortened and loosely written links arrive", async ({ request, service }) => {
  for (const path of ["/daily", "/deals", "/guides", "/today", "/deals/Päckchen/1/", "/?lang=xx"]) {
    expect((await request.get(service.url + path)).status(), path).toBe(200);
  }
});

test("oEmbed refuses what it cannot embed, with the status that its standard gives", async ({
  request,
  service,
  host,
}) => {
  const url = `${service.url}/deals/spider-1/1`;
  for (const [params, status] of [
    [{}, 400],
    [{ url: "/deals/spider-1/1" }, 400],
    [{ url, maxwidth: "wide" }, 400],
    [{ url, format: "xml" }, 501],
    [{ url: `${host.origin}/deals/spider-1/1` }, 404],
    [{ url: `${service.url}/guides/spider` }, 404],
    [{ url: `${service.url}/deals/spider-1/99999` }, 404],
    [{ url: `${service.url}/deals/%/1` }, 404],
  ]) {
    const response = await request.get(`${service.url}/oembed`, { params });
    expect(response.status(), JSON.stringify(params)).toBe(status);
    expect(await response.json()).toMatchObject({ status, detail: expect.any(String) });
    expect(response.headers()["access-control-allow-origin"]).toBe("*");
  }
  expect(host.requested).toEqual([]);
});
