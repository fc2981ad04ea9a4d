import type { Colours } from "./options.js";

/** The builder's starting points. `standard` is what the table has by itself, so a snippet leaves it out. */
export const PALETTES = {
  standard: { felt: "#1d7a52", back: "#27437e", accent: "#f6c851" },
  ocean: { felt: "#16507a", back: "#c2562f", accent: "#ffd98a" },
  wine: { felt: "#6b1f33", back: "#1f3a5f", accent: "#f5c77e" },
  slate: { felt: "#333b45", back: "#1f7a74", accent: "#8fe3d2" },
  plum: { felt: "#47316e", back: "#b23a6b", accent: "#ffc4dd" },
} satisfies Record<string, Colours>;

/** What the table has by itself in its dark theme. */
export const STANDARD_DARK: Colours = { felt: "#12302c", back: "#7c2b3a", accent: "#f6c851" };

export type PaletteName = keyof typeof PALETTES;
