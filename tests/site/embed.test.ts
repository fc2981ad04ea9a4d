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
