// The picker, with its calendar, and the settings.
import { randomUUID } from "node:crypto";
import { createClient } from "../../../client/index.js";
import { expectSound } from "../leagues/helpers.js";
import { winningLog } from "../support/library.js";
import { expect, test } from "./fixtures.js";

const around = (tag) => `<main><h1>Host</h1>${tag}</main>`;
const radio = (table, name) => table.dialog.getByRole("radio", { name, exact: true });
const day = (table, date) => table.dialog.getByRole("button", { name: new RegExp(`^Daily deal of ${date}`) });

async function openFromMenu(table, name) {
  await table.button("Menu").press("Enter");
  await table.dialog.getByRole("button", { name }).press("Enter");
}

test.use({ viewport: { width: 360, height: 640 } });

test("the calendar has the player's stars, offline too, and opens a day by keyboard", async ({
  page,
  context,
  open,
  service,
}) => {
  const player = randomUUID();
  const client = createClient(service.url, { player });
  for (const [date, assisted] of [
    ["2027-01-02", false],
    ["2026-12-31", true],
  ]) {
    const { variant, seed } = await client.daily("paeckchen", date);
    await client.submitWin({ variant, seed, moves: winningLog(variant, seed), assisted });
  }
  const table = await open('variant="spider-1"', { around });
  await table.set({ player });
  await openFromMenu(table, "Choose a deal");
  await expect(table.dialog.getByRole("radiogroup")).toHaveText([
    /Klondike\s*Spider\s*FreeCell\s*Päckchen/,
    /1 suit\s*2 suits\s*4 suits/,
  ]);
  await radio(table, "Päckchen").check();
  await expect(day(table, "2 January 2027")).toHaveAccessibleName(/3 of 3 stars$/);
  await expect(day(table, "7 January")).toHaveCount(0);
  await expect(table.button("Month after")).toBeDisabled();
  await expectSound(page, "dark");

  await day(table, "6 January").press("ArrowUp");
  await expect(day(table, "30 December 2026")).toBeFocused();
  await page.keyboard.press("ArrowRight");
  await expect(day(table, "31 December 2026, 1 of 3 stars")).toBeFocused();
  await page.keyboard.press("Enter");
  expect(await table.heard("ready", 2)).toMatchObject({ variant: "paeckchen", date: "2026-12-31" });

  await context.setOffline(true);
  await openFromMenu(table, "Choose a deal");
  await expect(day(table, "31 December 2026, 1 of 3 stars")).toBeVisible();
});

test("it offers only the host's variants, and takes any classic game number", async ({ open }) => {
  const table = await open('variant="klondike-3" variants="klondike-3, freecell"');
  await openFromMenu(table, "Choose a deal");
  await expect(table.dialog.getByRole("radiogroup")).toHaveText([
    /^\s*Klondike\s*FreeCell\s*$/,
    /^\s*Draw 3\s*$/,
  ]);
  const place = await radio(table, "FreeCell").boundingBox();
  await radio(table, "FreeCell").check();
  await expect(table.dialog.getByRole("radiogroup")).toHaveCount(1);
  expect(await radio(table, "FreeCell").boundingBox()).toEqual(place);
  const number = table.dialog.getByRole("spinbutton");
  await number.fill("11982");
  await expect(table.dialog).toContainText("This deal cannot be won.");
  for (const [nth, seed] of [617, 31_465, 3_000_000_000].entries()) {
    await number.fill(String(seed));
    await number.press("Enter");
    await table.heard("ready", nth + 2);
    expect((await table.events("ready")).at(-1)).toMatchObject({ variant: "freecell", seed });
    await openFromMenu(table, "Choose a deal");
  }
});

test("each setting is kept, and only the safe cards start switched on", async ({ page, open }) => {
  const table = await open('variant="spider-1"', { around });
  const boxes = table.dialog.getByRole("checkbox");
  const states = () => boxes.evaluateAll((all) => all.map(({ checked }) => checked));
  await openFromMenu(table, "Settings");
  await expect.poll(states).toEqual([true, ...Array(6).fill(false)]);
  for (const box of await boxes.all()) await box.press("Space");
  await expectSound(page);
  await table.reload();
  await expect(table.figure("Time")).toHaveCount(0);
  await openFromMenu(table, "Settings");
  await expect.poll(states).toEqual([false, ...Array(6).fill(true)]);
});
