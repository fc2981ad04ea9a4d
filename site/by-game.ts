import { GAMES, type GameName, RULES, type Variant } from "../engine/index.js";

/** The games that some variants belong to, each with its share of them. */
export const byGame = (variants: readonly Variant[]): { game: GameName; variants: Variant[] }[] =>
  GAMES.map((game) => ({
    game,
    variants: variants.filter((variant) => RULES[variant].game === game),
  })).filter((group) => group.variants.length > 0);
