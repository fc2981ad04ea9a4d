import { afterEach, expect, test, vi } from "vitest";
import { createAdminClient, createClient } from "../../client/index.js";
import { TIME_LIMIT_MS } from "../../client/transport.js";

const API = "https://solitaire.example";
const never = () => new Promise(() => {});

afterEach(() => vi.useRealTimers());

test.each([
  ["gets no answer", never],
  ["gets an answer that never ends", async () => ({ ok: true, status: 200, json: never })],
])("a player's or an operator's request that %s is given up at the time limit", async (_, fetch) => {
  vi.useFakeTimers();
  const codes = [];
  const requests = [
    createClient(API, { fetch, player: "a-secret-of-a-player-who-waits" }).myWins(),
    createAdminClient(API, { fetch, secret: "secret" }).remove({ wins: ["id"] }),
  ];
  for (const request of requests) request.catch(({ code }) => codes.push(code));
  await vi.advanceTimersByTimeAsync(TIME_LIMIT_MS - 1);
  expect(codes).toEqual([]);
  await vi.advanceTimersByTimeAsync(1);
  expect(codes).toEqual(["network-error", "network-error"]);
});
