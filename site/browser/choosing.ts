// Each deal has its page, so a choice made on the table, such as the next game after a win, leads there.
import type { Variant } from "../../engine/index.js";
import type { SolitaireEventMap } from "../../widget/index.js";
import { parseDifficulty } from "../difficulty.js";
import { paths } from "../paths.js";
import type { Reader } from "../reader.js";
import { pointSectionsAt, setAddress } from "./address.js";
import { today } from "./clock.js";
import { all, one } from "./dom.js";

export type Choice = SolitaireEventMap["solitaire-choose"]["detail"];

/** A deal as a table's attributes name it. Today's needs only the variant. */
export type Naming = { variant: Variant; deal?: string; seed?: string };

export function namingOf({ variant, deal, seed }: Choice): Naming {
  if (seed !== undefined) return { variant, seed: String(seed) };
  return deal === "daily" || deal === today() ? { variant } : { variant, deal: String(deal) };
}

function pathOf({ variant, deal, seed }: Naming): string {
  if (seed) return paths.seeded(variant, seed);
  if (!deal) return paths.today(variant);
  return deal.includes("-") ? paths.daily(variant, deal) : paths.numbered(variant, deal);
}

const NAMES = ["variant", "deal", "seed"] as const;

export const isNamed = (table: HTMLElement, naming: Naming): boolean =>
  NAMES.every((name) => table.getAttribute(name) === (naming[name] ?? null));

/** Shows a deal under the day's tiles. */
export function showDeal(naming: Naming): void {
  const table = one("solitaire-table");
  for (const name of NAMES) {
    const value = naming[name];
    if (value) table.setAttribute(name, value);
    else table.removeAttribute(name);
  }
  for (const daily of all(".daily"))
    daily.ariaCurrent = isNamed(table, { variant: daily.dataset.variant as Variant }) ? "true" : null;
  pointSectionsAt(naming.variant);
}

export function goToDeal(naming: Naming, { link }: Reader): void {
  const isToday = !naming.deal && !naming.seed;
  const difficulty = isToday ? undefined : parseDifficulty(new URL(location.href));
  const address = link(pathOf(naming), { difficulty });
  // Without a network, every deal's page would be this one again.
  const staysHere = document.querySelector(isToday ? ".dailies" : "#offline");
  if (staysHere) {
    showDeal(naming);
    setAddress(address);
  } else {
    location.assign(address);
  }
}

export function followChoices(table: HTMLElement, reader: Reader): void {
  table.addEventListener("solitaire-choose", (event) => {
    const naming = namingOf(event.detail);
    // The attributes would not change, so the table has to act: for the next day's deal, say, or another random one.
    if (isNamed(table, naming)) return;
    // Only a service worker can give another page without a network.
    if (!navigator.onLine && !navigator.serviceWorker?.controller) return;
    // Nor can it give a random deal, which the table can find on the device.
    if (naming.deal === "random" && (!navigator.onLine || document.querySelector("#offline"))) return;
    event.preventDefault();
    goToDeal(naming, reader);
  });
}
