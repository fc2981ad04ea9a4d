import type { Child, FC } from "hono/jsx";
import { VARIANTS, type Variant, variantsOf } from "../../../engine/index.js";
import { byGame } from "../../by-game.js";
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
    {byGame(VARIANTS.filter((variant) => variants.includes(variant))).map(({ game, variants: own }) => (
      <div key={game}>
        <b>{text.games[game]}</b>
        <span>
          {own.map((variant) => control(variant, variantsOf(game).length > 1 ? text.options[variant] : ""))}
        </span>
      </div>
    ))}
  </div>
);
