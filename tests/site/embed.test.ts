import fc from "fast-check";
import { expect, test } from "vitest";
import { embedUrl, parseOptions } from "../../site/embed/options.js";
import { snippetsOf } from "../../site/embed/snippets.js";

const ORIGIN = "https://solitaire.example";
const parse = (query) => parseOptions(new URLSearchParams(query));

test("a switch is on when bare or true, and off when it says so", () => {
  const { attributes } = parse("no-hints&no-picker=true&no-record=0&no-storage=False");
  expect(attributes).toEqual({ "no-hints": "", "no-picker": "" });
});

test("only hex colours get through", () => {
  expect(parse("felt=%23ABC&back=102030&accent=red;}").colours).toEqual({ felt: "#aabbcc", back: "#102030" });
});

test("the query cannot set the API, the player or other attributes", () => {
  expect(parse("api=https://elsewhere.example&player=x&onclick=x&style=x").attributes).toEqual({});
});

test("options survive being written as an address and read back", () => {
  const value = fc.oneof(fc.string(), fc.stringMatching(/^[0-9a-f]{6}$/));
  const queries = fc.dictionary(
    fc.constantFrom("variant", "deal", "seed", "no-hints", "felt", "back"),
    value,
  );
  const property = fc.property(queries, (query) => {
    const options = parse(query);
    expect(parse(new URL(embedUrl(ORIGIN, options)).search)).toEqual(options);
  });
  fc.assert(property, { seed: 6 });
});

test("the plain script snippet is the two-line embed", () => {
  expect(snippetsOf(ORIGIN, parse("variant=spider-2")).script.split("\n")).toEqual([
    '<script type="module" src="https://solitaire.example/widget.js"></script>',
    '<solitaire-table variant="spider-2"></solitaire-table>',
  ]);
});

test("a value cannot break out of a snippet", () => {
  const { script, iframe } = snippetsOf(ORIGIN, parse({ deal: '"><b>' }));
  expect(script).toContain('deal="&quot;&gt;&lt;b&gt;"');
  expect(iframe).toContain("deal=%22%3E%3Cb%3E");
});

test("a league and a page to share come from the query, and a token never does", () => {
  const { attributes } = parse("league=abc&share-url=https://news.example/games&token=jwt");
  expect(attributes).toEqual({ league: "abc", "share-url": "https://news.example/games" });
});

test("only a signed league's snippets have a token, which the iframe takes in its fragment", () => {
  const options = parse("league=abc");
  expect(Object.values(snippetsOf(ORIGIN, options)).join()).not.toMatch(/token/i);
  const { script, standings, iframe } = snippetsOf(ORIGIN, options, true);
  for (const snippet of [script, standings]) expect(snippet).toContain('league="abc" token="TOKEN"');
  expect(iframe).toContain('/embed?league=abc#token=TOKEN"');
});

test("the standings invite a guest to the same login as the table", () => {
  const { standings } = snippetsOf(ORIGIN, parse("league=abc&login-url=https://news.example/login"), true);
  expect(standings).toContain('login-url="https://news.example/login"');
});

test("a host's pictures reach every snippet, and the policy names their origins", () => {
  const options = parse({
    "back-image": "https://cdn.example/back.png",
    "felt-image": "https://cdn.example/felt.png",
  });
  const { script, css, csp, iframe } = snippetsOf(ORIGIN, options);
  for (const snippet of [script, css])
    expect(snippet).toContain("--solitaire-back-image: url(https://cdn.example/back.png);");
  expect(iframe).toContain("felt-image=https%3A%2F%2Fcdn.example%2Ffelt.png");
  expect(csp).toContain("img-src 'self' https://cdn.example;");
  expect(snippetsOf(ORIGIN, parse("")).csp).not.toContain("img-src");
});

test("a picture's address stays inside its url()", () => {
  const pictureOf = (address) => parse({ "back-image": address }).pictures["back-image"];
  expect(pictureOf("https://a.example/my logo (1).png?q='\\\"</style>")).toMatch(
    /^https:\/\/a\.example\/[^\s()'"\\<>]+$/,
  );
  for (const address of ["logo.png", "data:image/png;base64,AA", "https://a;b.example/"])
    expect(pictureOf(address)).toBeUndefined();
});
