import { expect, it } from "vitest";
import { inNewIsolate } from "../../bench/workerd.js";
import { withDatabase } from "../../cli/service/database.js";
import { scratchFolder } from "../cli/run.js";
import { GAME } from "./serve.js";

/** On Cloudflare the clock reads 0 until the first request. */
const STOPPED_CLOCK = `
  const realNow = Date.now;
  Date.now = () => 0;
  globalThis.Date = new Proxy(Date, { construct: (date, values) => new date(...(values.length ? values : [Date.now()])) });
  const { default: worker } = await import("./index.js");
  Date.now = realNow;
  export default worker;`;

it("starts while the clock reads 0, and keeps nothing of that moment", async () => {
  const state = scratchFolder();
  await withDatabase(state, async () => {});
  await inNewIsolate(state, STOPPED_CLOCK, async (miniflare) => {
    const send = (path: string, init = {}) =>
      miniflare.dispatchFetch(`http://localhost${path}`, {
        headers: { Authorization: "Bearer the-secret-of-a-first-visitor" },
        ...init,
      });
    const win = await (await send("/v1/wins", { method: "POST", body: JSON.stringify(GAME) })).json();
    const player = await (await send("/v1/players/me?tz=Europe/Berlin")).json();
    const page = await send("/");
    expect([win.recordedAt > "2026", player.today > "2026", player.wins]).toEqual([true, true, 1]);
    expect([page.status, (await page.text()).includes("1970")]).toEqual([200, false]);
  });
});
