import { VARIANTS } from "../../engine/index.js";
import { all, one } from "./dom.js";

/** The attribute that the last part of each kind of address sets. */
const NAMED_BY: Record<string, string> = { daily: "deal", deals: "deal", seeds: "seed" };

/** This page stands in for whichever was asked for, so its table shows the deal that the address names. */
export function startOffline(root: HTMLElement): void {
  const table = one("solitaire-table", root);
  const [, shelf, variantName, name] = location.pathname.split("/");
  const variant = VARIANTS.find((known) => known === variantName) ?? VARIANTS[0];
  const attribute = name && NAMED_BY[shelf];
  table.setAttribute("variant", variant);
  if (attribute) table.setAttribute(attribute, name);
  for (const daily of all(".daily"))
    daily.ariaCurrent = !attribute && daily.dataset.variant === variant ? "true" : null;

  one("#reload").addEventListener("click", () => location.reload());
  // With no server to pick a deal, the table offers to solve one on the device.
  one("#another").addEventListener("click", () => {
    for (const daily of all(".daily")) daily.ariaCurrent = null;
    table.removeAttribute("seed");
    table.setAttribute("deal", "random");
  });
}
