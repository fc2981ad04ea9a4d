import type { Variant } from "../../client/index.js";
import type { Reader } from "../reader.js";
import { all } from "./dom.js";
import { followPlayer } from "./live.js";
import { markLink, marksOnDevice } from "./marks.js";

/** Marks the numbered deals that the visitor has won or begun. */
export function startLibrary(shelf: HTMLElement, { text }: Reader): void {
  const variant = shelf.dataset.variant as Variant;
  followPlayer(
    (client) => client.myDeals(variant, JSON.parse(shelf.dataset.range as string)),
    (won) => {
      const marks = marksOnDevice(variant);
      for (const link of all("a", shelf)) {
        const win = won?.deals.find(({ number }) => String(number) === link.dataset.number);
        markLink(link, text, win ? { kind: "won", stars: win.stars } : marks.get(Number(link.dataset.seed)));
      }
    },
  );
}
