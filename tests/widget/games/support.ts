import { formatMove, Game, parseCard } from "../../../engine/index.js";
import { board, moveWords } from "../../../locales/en.js";
import { Hand } from "../../../widget/games/hand.js";
import { describeSelection, flourishes } from "../../../widget/games/index.js";
import { sceneOf } from "../../../widget/games/scene.js";

/** Spider with these piles at the left, and Kings on the rest. */
export function spiderWith(...piles) {
  const game = Game.fromSeed("spider-4", 1);
  game.position.piles = Array.from({ length: 10 }, (_, i) =>
    (piles[i] ?? "KC")
      .split(" ")
      .filter(Boolean)
      .map((name, copy) => parseCard(name) | ((i * 13 + copy) << 6)),
  );
  game.position.faceDown.fill(0);
  return game;
}

/** A hand, and what came of its gestures: each move's token or each refusal, and all that was said. */
export function handOn(game) {
  const [outcomes, said] = [[], []];
  const commands = {
    play(move) {
      const judged = game.judge(move);
      outcomes.push(typeof judged === "string" ? judged : formatMove(judged));
    },
    refuse: (refusal) => outcomes.push(refusal),
    select: (selection) => said.push(describeSelection({ ...board, ...moveWords }, game, selection)),
    requestRender() {},
  };
  return { hand: new Hand(game, commands), outcomes, said };
}

export const feltOf = (width, height) => ({ width, height, line: 16 });

export const sceneWith = (game, more = {}) =>
  sceneOf(game, {
    felt: feltOf(360, 460),
    covered: 0,
    text: board,
    selection: null,
    peek: null,
    shown: [],
    flourishes,
    ...more,
  });
