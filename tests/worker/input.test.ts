import { describe, expect, it, vi } from "vitest";
import { dump } from "./support/database.js";
import { PAECKCHEN, SPIDER } from "./support/games.js";
import { newService, outcome } from "./support/service.js";

const service = newService();
const verify = (options) => service.call("POST", "/v1/verify", options);
const utf16 = (text: string) =>
  new Uint16Array(Array.from({ length: text.length }, (_, i) => text.charCodeAt(i)));
const swapped = (units: Uint16Array) => units.map((unit) => (unit >> 8) | (unit << 8));

describe("ordinary sloppiness", () => {
  const [game] = PAECKCHEN;
  const text = JSON.stringify({ ...game, variant: "Päckchen" });

  it.each([
    ["a seed as digits", { json: { ...game, seed: ` 00${game.seed}` } }],
    ["a variant in capitals", { json: { ...game, variant: "PAECKCHEN" } }],
    ["a decomposed umlaut", { json: { ...game, variant: "pa\u0308ckchen" } }],
    [
      "a log as saved",
      {
        json: {
          ...game,
          moves: `\ufeff# mine\r\n${game.moves.toUpperCase().replaceAll(" ", ",\r\n").replaceAll("-", "–")};`,
        },
      },
    ],
    ["a log as tokens", { json: { ...game, moves: game.moves.split(" ") } }],
    ["a byte-order mark", { body: `\ufeff${text}` }],
    ["UTF-16", { body: utf16(`\ufeff${text}`) }],
    ["big-endian UTF-16", { body: swapped(utf16(`\ufeff${text}`)) }],
    ["no content type", { body: text, headers: { "Content-Type": "" } }],
    ["curl's content type", { body: text, headers: { "Content-Type": "application/x-www-form-urlencoded" } }],
    ["a body of exactly 64 KiB", { body: JSON.stringify(game).padEnd(65_536) }],
  ])("works: %s", async (_, options) => {
    expect((await verify(options)).body.result).toBe("won");
  });

  it("works: a body in pieces, cut inside a character", async () => {
    const body = ReadableStream.from(
      Array.from(new TextEncoder().encode(text), (byte) => Uint8Array.of(byte)),
    );
    expect((await verify({ body })).body.result).toBe("won");
  });

  it.each(["P%C3%A4ckchen/7", "PAECKCHEN/007", "paeckchen/7/"])("works: the path %s", async (path) => {
    expect(await service.read(`/v1/seeds/${path}`)).toMatchObject({ variant: "paeckchen", seed: 7 });
  });
});

describe("a bad body", () => {
  const changed = (change) => ({ json: { ...SPIDER, ...change } });
  const endless = () =>
    new ReadableStream({ pull: (stream) => stream.enqueue(new Uint8Array(1000).fill(32)) });

  it.each([
    ["nothing", {}, "400 invalid-json", "empty"],
    ["broken JSON", { body: '{"variant": ' }, "400 invalid-json", "end of JSON"],
    [
      "a name in Latin-1",
      { body: Uint8Array.from(utf16(JSON.stringify({ ...SPIDER, name: "Zoë" }))) },
      "400 invalid-name",
      "UTF-8",
    ],
    [
      "a stream that breaks",
      { body: new ReadableStream({ pull: (stream) => stream.error(new Error("reset")) }) },
      "400 invalid-json",
      "broke off",
    ],
    ["null", { json: null }, "400 invalid-body", "object, not null"],
    ["deep nesting", { body: "[".repeat(32_000) + "]".repeat(32_000) }, "400 invalid-body", "not a list"],
    [
      "deep nesting in a field",
      { body: `{"variant":${"[".repeat(32_000)}${"]".repeat(32_000)}}` },
      "400 invalid-variant",
      "not a list",
    ],
    ["no variant", changed({ variant: undefined }), "400 invalid-variant", '"variant" is missing'],
    ["another game", changed({ variant: "klondike" }), "400 invalid-variant", 'not "klondike"'],
    ["a negative seed", changed({ seed: -1 }), "400 invalid-seed", "not -1"],
    ["a fraction", changed({ seed: 1.5 }), "400 invalid-seed", "not 1.5"],
    ["too large a seed", changed({ seed: 2 ** 32 }), "400 invalid-seed", "0 to 4294967295"],
    ["an empty seed", changed({ seed: "" }), "400 invalid-seed", 'not ""'],
    ["no log", changed({ moves: undefined }), "400 unreadable-log", '"moves" is missing'],
    ["numbers as moves", changed({ moves: ["d", 7] }), "400 unreadable-log", "nothing but strings"],
    ["a word as a move", changed({ moves: "d undo" }), "400 unreadable-log", 'Token 2, "undo"'],
    ["text as a flag", changed({ assisted: "no" }), "400 invalid-body", "true or false"],
    ["5,001 moves", changed({ moves: "undo ".repeat(5001) }), "413 log-too-long", "5001 moves"],
    ["a byte over 64 KiB", { body: JSON.stringify(SPIDER).padEnd(65_537) }, "413 body-too-large", "64 KiB"],
    [
      "a declared length over 64 KiB",
      { body: "{}", headers: { "Content-Length": "65537" } },
      "413 body-too-large",
      "64 KiB",
    ],
    ["no end", { body: endless() }, "413 body-too-large", "64 KiB"],
  ])("with %s is refused with its cause, and writes nothing", async (_, options, expected, cause) => {
    const before = await dump();
    const answer = await service.call("POST", "/v1/wins", { as: "ada", ...options });
    expect([outcome(answer), answer.body.detail]).toEqual([expected, expect.stringContaining(cause)]);
    expect(await dump()).toEqual(before);
  });

  it("names an unreadable token and its position", async () => {
    expect((await verify(changed({ moves: "d 3-fx1" }))).body.unreadable).toEqual({
      position: 2,
      token: "3-fx1",
    });
  });

  it("that stalls is given up after ten seconds", async () => {
    vi.useFakeTimers();
    const answer = verify({ body: new ReadableStream() });
    await vi.advanceTimersByTimeAsync(10_000);
    expect(outcome(await answer)).toBe("408 body-too-slow");
  });
});

it.each([
  ["daily/klondike", "404 unknown-variant"],
  ["daily/%E0%A4%A", "404 unknown-variant"],
  ["daily/spider-1?tz=Mars/Olympus", "400 unknown-zone"],
  ["daily/spider-1?tz=%2B24:00", "400 unknown-zone"],
  ["daily/spider-1/2027-02-29", "404 unknown-date"],
  ["daily/spider-1/25.12.2026", "404 unknown-date"],
  ["daily/spider-1/0000-01-01", "404 unknown-date"],
  ["daily/spider-1/9999-12-31", "404 not-open"],
  ["daily/spider-1/archive?month=2026-13", "400 invalid-query"],
  ["deals/spider-1?limit=0", "400 invalid-query"],
  ["deals/spider-1?limit=101", "400 invalid-query"],
  ["deals/spider-1?after=-1", "400 invalid-query"],
  ["deals/spider-1?difficulty=fiendish", "400 invalid-query"],
  ["deals/spider-1/0", "404 unknown-number"],
  ["deals/spider-1/99999999999999999999", "404 unknown-number"],
  ["seeds/spider-1/4294967296", "404 unknown-seed"],
  ["seeds/spider-1/1e3/solution", "404 unknown-seed"],
  ["players/me/wins?after=x", "400 invalid-query"],
  ["wins/none", "404 unknown-win"],
  ["nothing/here", "404 not-found"],
  ["verify", "405 method-not-allowed"],
])("GET /v1/%s is %s", async (path, expected) => {
  expect(outcome(await service.get(`/v1/${path}`, { as: "ada" }))).toBe(expected);
});

it("a wrong method is told the right ones", async () => {
  expect((await service.call("PUT", "/v1/players/me")).headers.get("Allow")).toBe("GET, PATCH, DELETE");
});
