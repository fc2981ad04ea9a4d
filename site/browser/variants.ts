import type { Variant } from "../../engine/index.js";
import { visitor } from "./device.js";

/** Those that the site offers, in the order in which it shows them. */
export const OFFERED = (document.documentElement.dataset.variants ?? "").split(" ") as Variant[];

/** The variant that the visitor played last, or for a newcomer the first. */
export function ownVariant(): Variant {
  const last = visitor.lastVariant();
  return OFFERED.find((variant) => variant === last) ?? OFFERED[0];
}
