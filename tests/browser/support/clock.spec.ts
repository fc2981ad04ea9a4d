import { utcDate } from "../../../engine/calendar.js";
import { TEST_MOMENT } from "../../support/clock.js";
import { expect, test } from "./fixtures.js";

test("the test, the page and the service are all on the tests' date", async ({ page, service }) => {
  const date = utcDate(TEST_MOMENT);
  const daily = await page.request.get(`${service.url}/v1/daily/spider-1`);
  expect((await daily.json()).date).toBe(date);
  expect(await page.evaluate(() => new Date().toISOString().slice(0, 10))).toBe(date);
  expect(utcDate(Date.now())).toBe(date);
});
