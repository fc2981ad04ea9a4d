import type { FC } from "hono/jsx";
import type { Variant } from "../../engine/index.js";
import { byGame } from "../by-game.js";
import { paths } from "../paths.js";
import type { Visit } from "../visit.js";
import { emblemOf } from "./cards.js";

/** The day's deals: a tile for each game, which holds its variants. The script adds the visitor's stars. */
export const Dailies: FC<{ visit: Visit; variants: Variant[]; current: Variant }> = ({
  visit: { lang, text, link },
  variants,
  current,
}) => (
  <nav class="dailies" aria-label={text.frame.game}>
    {byGame(variants).map(({ game, variants: own }) => (
      <div class="game">
        {/* A larger target for a finger. The keyboard has the variants' own links. */}
        <a class="cover" href={link(paths.today(own[0]))} tabindex={-1}>
          {emblemOf(game, lang)}
          <b>{text.games[game]}</b>
        </a>
        <div class="variants">
          {own.map((variant) => (
            <a
              class="daily"
              href={link(paths.today(variant))}
              data-variant={variant}
              aria-current={variant === current ? "true" : undefined}
            >
              <span class="unseen">{text.games[game]} </span>
              <Option words={text.options[variant]} /> <span data-mark />
            </a>
          ))}
        </div>
      </div>
    ))}
  </nav>
);

/** A phone has room only for the figure in "2 suits". */
const Option: FC<{ words: string }> = ({ words }) => (
  <span class="option">{words.split(/(\d+)/).map((part, index) => (index % 2 ? <b>{part}</b> : part))}</span>
);

/** The script shows it once the visitor has one. */
export const Streak: FC = () => <span id="streak" />;
