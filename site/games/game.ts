import type { Variant } from "../../engine/index.js";
import type { Scene } from "../diagrams/scene.js";

/** A paragraph, a list, a captioned figure, or the solver's and the coach's records in the game's variants. */
export type Block<Figure = string> =
  string | { list: string[] } | { figure: Figure; caption: string } | { record: true };

export interface Guide<Figure = string> {
  title: string;
  lead: string;
  /** A section's id is its anchor, which is the same in every language. */
  sections: { id: string; title: string; blocks: Block<Figure>[] }[];
}

/** All that the site knows of a game beyond its rules. */
export interface SiteGame {
  /** By language. A missing one falls back to English. */
  guides: { en: Guide } & Partial<Record<string, Guide>>;
  /** By name. A figure of several scenes tells them in order. */
  figures: Record<string, Scene[]>;
  /** The five cards that stand for the game, from the back to the front. A name that is no card's is a back. */
  picture: string[];
  /** The coach's games without undo, on seeds that it was not tuned on, as the benchmarks count them. */
  coachRecord?: { variant: Variant; won: number; played: number }[];
}
