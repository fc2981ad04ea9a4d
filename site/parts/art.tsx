import { raw } from "hono/html";
import type { FC } from "hono/jsx";
import { type Card, parseCard, RANKS, rankOf, SUITS, suitOf } from "../../engine/index.js";

/** Shapes that a page defines once and uses many times. */
export const SPRITE = raw(`<svg class="sprite" aria-hidden="true"><defs>
<symbol id="S" viewBox="0 0 100 100"><path d="M50 3C30 26 6 39 6 59c0 13 10 21 21 21 8 0 15-4 19-10-1 12-5 20-13 27h34c-8-7-12-15-13-27 4 6 11 10 19 10 11 0 21-8 21-21C94 39 70 26 50 3z"/></symbol>
<symbol id="H" viewBox="0 0 100 100"><path d="M50 94C22 68 4 52 4 31 4 17 15 8 27 8c10 0 19 6 23 16C54 14 63 8 73 8c12 0 23 9 23 23 0 21-18 37-46 63z"/></symbol>
<symbol id="D" viewBox="0 0 100 100"><path d="M50 2q17 27 39 48Q67 71 50 98 33 71 11 50 33 29 50 2z"/></symbol>
<symbol id="C" viewBox="0 0 100 100"><circle cx="50" cy="26" r="22"/><circle cx="25" cy="59" r="22"/><circle cx="75" cy="59" r="22"/><path d="M42 42h16l-4 20c0 16 4 27 13 35H33c9-8 13-19 13-35z"/></symbol>
<g id="card-back"><rect class="card-paper" width="48" height="66" rx="5"/><rect class="card-back" x="2.5" y="2.5" width="43" height="61" rx="3"/><path class="card-pattern" d="M24 17 36 33 24 49 12 33zM24 26l5 7-5 7-5-7z"/></g>
</defs></svg>`);

export const CardFace: FC<{ card: Card; transform: string; marked?: boolean }> = ({
  card,
  transform,
  marked,
}) => {
  const suit = SUITS[suitOf(card)];
  return (
    <g class={`card suit-${suit}${marked ? " marked" : ""}`} transform={transform}>
      <rect class="card-paper" width="48" height="66" rx="5" />
      <text x="4" y="17">
        {RANKS[rankOf(card) - 1].replace("T", "10")}
      </text>
      <use href={`#${suit}`} x="29" y="4" width="15" height="15" />
      <use href={`#${suit}`} x="10" y="29" width="28" height="28" />
    </g>
  );
};

/** A hand of cards as an ornament, from names such as `KS`; any other name is a card's back. */
export const Fan: FC<{ cards: string[] }> = ({ cards }) => (
  <svg class="fan" viewBox="-34 -4 116 84" aria-hidden="true">
    {cards.map((name, index) => {
      const card = parseCard(name);
      const transform = `rotate(${(index - (cards.length - 1) / 2) * 14} 24 100)`;
      return card === null ? (
        <use href="#card-back" transform={transform} />
      ) : (
        <CardFace card={card} transform={transform} />
      );
    })}
  </svg>
);

const ICONS = {
  check: "m5 12.5 4.5 4.5L19 7.5",
  left: "m14.5 6-6 6 6 6",
  right: "m9.5 6 6 6-6 6",
  flame: "M12 3c1 4 6 6 6 12a6 6 0 0 1-12 0c0-2 1-3.5 2-4.5.5 1.5 1 2 2 2.5 0-4 0-7 2-10z",
  calendar: "M6 5h12a2 2 0 0 1 2 2v11a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V7a2 2 0 0 1 2-2zM4 10h16M8 3v4m8-4v4",
  library: "M4 4h6.5v6.5H4zm9.5 0H20v6.5h-6.5zM4 13.5h6.5V20H4zm9.5 0H20V20h-6.5z",
  guides: "M12 7c-2-2-5-2.5-9-2v13c4-.5 7 0 9 2 2-2 5-2.5 9-2V5c-4-.5-7 0-9 2zv13",
  builder: "m8 7-5 5 5 5m8-10 5 5-5 5M13.5 5l-3 14",
};

export const Icon: FC<{ name: keyof typeof ICONS }> = ({ name }) => (
  <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d={ICONS[name]} />
  </svg>
);
