import type { SolitaireTable } from "../../widget/index.js";
import { paths } from "../paths.js";
import { askAsPlayer, one } from "./page.js";

/** Hands a win's moves to the table. While its daily is open, only the win's owner can get them. */
export async function startReplay({ dataset: { id = "" } }: HTMLElement): Promise<void> {
  const log = one("#log code");
  const moves = log.textContent || (await askAsPlayer((client) => client.win(id)))?.moves;
  if (!moves) return;
  log.replaceChildren(...moves.split(" ").flatMap((token) => [unbreakable(token), " "]));
  one("#log").hidden = false;
  one("#sealed").hidden = true;

  await customElements.whenDefined("solitaire-table");
  await one<SolitaireTable>("solitaire-table").replay(moves);
}

/** A line would otherwise break at a move's hyphen. */
const unbreakable = (textContent: string): HTMLElement =>
  Object.assign(document.createElement("span"), { className: "unbreakable", textContent });

/** Links to the page of a win once the table has recorded it. */
export function offerWinPage(offer: HTMLElement): void {
  document.addEventListener("solitaire-record", ({ detail: win }) => {
    one<HTMLAnchorElement>("a", offer).pathname = paths.win(win.id);
    offer.hidden = false;
  });
  document.addEventListener("solitaire-ready", () => offer.toggleAttribute("hidden", true));
}
