import type { FC } from "hono/jsx";
import { formatCard } from "../../engine/index.js";
import { CardFace } from "../parts/art.js";
import type { Scene } from "./figures.js";
import { type Arrow, CARD, drawScene, type Spot } from "./geometry.js";

/** How much larger than its own units a drawing is shown, where there is room. */
const SCALE = 1.1;

/** A scene as SVG. Its figure's caption says in words what it shows. */
export const Diagram: FC<{ scene: Scene }> = ({ scene }) => {
  const { width, height, spots, labels, arrows } = drawScene(scene);
  return (
    <svg
      class="diagram"
      viewBox={`0 0 ${width} ${height}`}
      width={Math.round(width * SCALE)}
      aria-hidden="true"
    >
      {labels.map(({ x, y, pile }) => (
        <text class="pile-number" x={x} y={y}>
          {pile}
        </text>
      ))}
      {spots.map((spot) => (
        <SpotArt spot={spot} marked={scene.marked ?? []} />
      ))}
      {arrows.map((arrow) => (
        <ArrowArt {...arrow} />
      ))}
    </svg>
  );
};

const SpotArt: FC<{ spot: Spot; marked: string[] }> = ({ spot: { x, y, shows }, marked }) => {
  if (shows === "back") return <use href="#card-back" x={x} y={y} />;
  if (shows === "empty") return <rect class="place" x={x} y={y} rx="5" {...CARD} />;
  return (
    <CardFace card={shows} transform={`translate(${x} ${y})`} marked={marked.includes(formatCard(shows))} />
  );
};

const ArrowArt: FC<Arrow> = ({ from, to, isLegal }) => {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const length = Math.round(Math.hypot(dx, dy));
  const angle = Math.round((Math.atan2(dy, dx) * 180) / Math.PI);
  const tip = isLegal ? "m-9-7 9 7-9 7" : "m-6-6 12 12m0-12-12 12";
  const path = `M0 0H${isLegal ? length : length - 14}M${length} 0${tip}`;
  return (
    <g
      class={isLegal ? "arrow" : "arrow refused"}
      transform={`translate(${from.x} ${from.y}) rotate(${angle})`}
    >
      <path class="halo" d={path} />
      <path d={path} />
    </g>
  );
};
