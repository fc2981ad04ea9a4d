import type { Child, FC } from "hono/jsx";
import { GAMES, type Variant, variantsOf } from "../../../engine/index.js";
import type { Text } from "../../text/formats.js";

interface Props {
  text: Text;
  variants: readonly Variant[];
  /** Draws one variant's control. `label` is empty for a game that has no others. */
  control(variant: Variant, label: string): Child;
}

/** A row for each game that has any of these variants. */
export const GameRows: FC<Props> = ({ text, variants, control }) => (
  <div class="league-games">
    {GAMES.map((game) => {
      const all = variantsOf(game);
      const own = all.filter((variant) => variants.includes(variant));
      return (
        own.length > 0 && (
          <div key={game}>
            <b>{text.games[game]}</b>
            <span>{own.map((variant) => control(variant, all.length > 1 ? text.options[variant] : ""))}</span>
          </div>
        )
      );
    })}
  </div>
);
