import type { FC } from "hono/jsx";
import { useState } from "hono/jsx/dom";
import type { WonGame } from "../../../client/index.js";
import { dealTitle, Stars } from "../../parts/facts.js";
import { paths } from "../../paths.js";
import type { Reader } from "../../reader.js";
import { dateHere } from "../clock.js";

const WINS_AT_A_TIME = 10;

export const Wins: FC<{ reader: Reader; wins: WonGame[] }> = ({ reader: { text, link }, wins }) => {
  const [count, setCount] = useState(WINS_AT_A_TIME);
  return (
    <section class="panel">
      <h2>{text.me.wins}</h2>
      <ul class="rows wins">
        {wins.slice(0, count).map((win) => (
          <li key={win.id}>
            <a href={link(paths.win(win.id))} id={`win-${win.id}`}>
              {dealTitle(text, { ...win, date: win.dealDate })}
            </a>
            <Stars text={text} count={win.stars} />
            <span class="quiet">
              {[
                text.moves(win.moveCount),
                win.target !== null && text.target(win.target),
                text.format.shortDate(dateHere(Date.parse(win.recordedAt))),
              ]
                .filter(Boolean)
                .join(" · ")}
            </span>
            <span class="links">
              {(["replay", "review"] as const).map((showing) => (
                <a href={`${link(paths.win(win.id))}#${showing}`} aria-describedby={`win-${win.id}`}>
                  {text.win[showing]}
                </a>
              ))}
            </span>
          </li>
        ))}
      </ul>
      {count < wins.length && (
        <button type="button" class="button wide" onClick={() => setCount(count + 4 * WINS_AT_A_TIME)}>
          {text.me.more}
        </button>
      )}
    </section>
  );
};
