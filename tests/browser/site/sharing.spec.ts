import sharp from "sharp";
import { addDays } from "../../../engine/calendar.js";
import { VARIANTS } from "../../../engine/index.js";
import { utcToday } from "../../../site/dates.js";
import { expect, test } from "../support/fixtures.js";
import { longerWin, newPlayer, numberedDeals } from "./helpers.js";

test.use({ javaScriptEnabled: false });

test("every page has full Open Graph data, and a picture of the size that it states", async ({
  page,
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
    "/today/spider-2": "spider-2",
    "/daily/spider-4": "spider-4",
    "/deals/spider-1": "spider-1",
    "/deals/paeckchen/3": "paeckchen",
    "/guides/paeckchen": "paeckchen",
    "/me": "all",
    "/builder": "all",
    [`/wins/${win.id}`]: "paeckchen-2",
  };
  for (const [path, picture] of Object.entries(pictures)) {
    await page.goto(service.url + path);
    const graph = Object.fromEntries(
      await page
        .locator('meta[property^="og:"]')
        .evaluateAll((tags) => tags.map((tag) => [tag.getAttribute("property").slice(3), tag.content])),
    );
    expect(graph, path).toMatchObject({
      type: "website",
      locale: "en_GB",
      url: service.url + path,
      image: `${service.url}/site/pictures/${picture}.jpg`,
    });
    for (const name of ["title", "description", "site_name", "image:alt"])
      expect(graph[name], name).toBeTruthy();
    const { width, height } = await sharp(await (await request.get(graph.image)).body()).metadata();
    expect([width, height].map(String)).toEqual([graph["image:width"], graph["image:height"]]);
  }
  await expect(page.locator('[property="og:title"]')).toHaveAttribute(
    "content",
    new RegExp(`"Ada". won this in ${win.moveCount} moves`),
  );
});

test("the Atom feed lists a week of dailies, newest first, and none that is to come", async ({
  page,
  request,
  service,
}) => {
  await page.goto(service.url);
  const href = await page.locator('link[type="application/atom+xml"]').getAttribute("href");
  await page.goto("about:blank");
  const entriesOf = async (query) => {
    const response = await request.get(service.url + href + query);
    expect(response.headers()["content-type"]).toBe("application/atom+xml; charset=utf-8");
    return page.evaluate(
      (xml) => {
        const feed = new DOMParser().parseFromString(xml, "application/xml");
        if (feed.querySelector("parsererror")) throw new Error("The feed is not XML.");
        return [...feed.getElementsByTagNameNS("http://www.w3.org/2005/Atom", "entry")].map((entry) => ({
          link: entry.querySelector("link").getAttribute("href"),
          title: entry.querySelector("title").textContent,
        }));
      },
      await response.text(),
    );
  };

  const week = Array.from({ length: 7 }, (_, days) => addDays(utcToday(), -days));
  const links = week.flatMap((date) => VARIANTS.map((variant) => `${service.url}/daily/${variant}/${date}`));
  const all = (await entriesOf("")).map(({ link }) => link);
  expect(all.toSorted()).toEqual(links.toSorted());
  expect(all[0]).toContain(utcToday());

  const german = await entriesOf("?variant=spider-2&lang=de");
  expect(german).toHaveLength(7);
  expect(german[0].title).toContain("Spider (2 Farben)");
});
