import type { Deal, Win } from "../../client/index.js";
import { paths } from "../paths.js";
import { visitor } from "./device.js";
import { one } from "./dom.js";
import { keepDrawn } from "./live.js";

/** Links to the page of a recorded win, for as long as its deal is on the table and its player at it. */
export function offerWinPage(offer: HTMLElement): void {
  let deal: Deal | undefined;
  const recorded: { win: Win; secret: string | null }[] = [];
  const show = (): void => {
    const { win } =
      recorded.findLast(
        ({ win, secret }) =>
          secret === visitor.secret && win.variant === deal?.variant && win.seed === deal.seed,
      ) ?? {};
    offer.hidden = !win;
    if (win) one<HTMLAnchorElement>("a", offer).pathname = paths.win(win.id);
  };
  document.addEventListener("solitaire-ready", ({ detail }) => {
    deal = detail;
    show();
  });
  document.addEventListener("solitaire-record", ({ detail }) => {
    recorded.push({ win: detail, secret: visitor.secret });
    show();
  });
  keepDrawn(show);
}
