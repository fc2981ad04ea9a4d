import type { FC } from "hono/jsx";
import { formatCard } from "../../engine/index.js";
import { cardId } from "../parts/cards.js";
import { rendered } from "../parts/rendered.js";
import { type Arrow, CARD, drawScene, type Spot } from "./geometry.js";
import type { Scene } from "./scene.js";

/** Pixels for each unit of a drawing, where there is room. */
const SCALE = 0.55;

/** A scene as SVG. Its figure's caption says in words what it shows. */
const Diagram: FC<{ scene: Scene }> = ({ scene }) => {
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
  if (shows === "empty") return <rect class="place" x={x} y={y} rx="8" {...CARD} />;
  if (shows === "back") return <use href={`#${cardId(null)}`} x={x} y={y} />;
  return (
    <use
      href={`#${cardId(shows)}`}
      x={x}
      y={y}
      class={marked.includes(formatCard(shows)) ? "marked" : undefined}
    />
  );
};

const ArrowArt: FC<Arrow> = ({ from, to, isLegal }) => {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const length = Math.round(Math.hypot(dx, dy));
  const angle = Math.round((Math.atan2(dy, dx) * 180) / Math.PI);
  const tip = isLegal ? "m-18-14 18 14-18 14" : "m-12-12 24 24m0-24-24 24";
  const path = `M0 0H${isLegal ? length : length - 28}M${length} 0${tip}`;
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

export const diagramsOf = rendered((scenes: Scene[]) => (
  <div class="scenes">
    {scenes.map((scene) => (
      <div class={scene.piles ? "felt" : "felt whole"}>
        <Diagram scene={scene} />
      </div>
    ))}
  </div>
));
