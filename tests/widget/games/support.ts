import { formatMove, Game, makeCard, parseCard, parseLog, samePile } from "../../../engine/index.js";
import { board, moveWords } from "../../../locales/en.js";
import { describeSelection, explainRefusal } from "../../../widget/games/index.js";
import { Hand } from "../../../widget/games/play/hand.js";
import { sceneOf } from "../../../widget/games/scene/scene.js";

export const ENGLISH = { ...board, ...moveWords };

/**
 * A position from columns such as "KS | 9H 8S", where the bar ends the face-down cards. Columns that are not given hold
 * `filler`. `up` says how high each suit's foundation is.
 */
export function laid(variant, columns, { filler = "KC", stock = "", waste = "", cells = [], up = [] } = {}) {
  const { position } = Game.fromSeed(variant, 1);
  let copy = 0;
  const cards = (text) => (text.match(/\w+/g) ?? []).map((name) => parseCard(name) | (++copy << 6));
  position.piles = position.piles.map((_, i) => cards(columns[i] ?? filler));
  position.faceDown = position.piles.map((_, i) => Math.max((columns[i] ?? "").split(" ").indexOf("|"), 0));
  position.stock = cards(stock);
  position.waste &&= cards(waste);
  position.cells &&= position.cells.map((_, i) => cards(cells[i] ?? ""));
  for (const [i, height] of up.entries())
    position.foundations[i] = Array.from({ length: height }, (_, rank) => makeCard(rank + 1, i % 4));
  return new Game(variant, position);
}

/** Spider with these piles at the left, and Kings on the rest. */
export const spiderWith = (...piles) => laid("spider-4", piles, { stock: "KD ".repeat(10) });

export function after(game, log) {
  const later = game.copy();
  const refusal = later.playAll(parseLog(log));
  if (refusal) throw new Error(`The test's log is illegal: ${refusal}`);
  return later;
}

/** A hand, and what came of its gestures: each move's token or each refusal, and all that was said. */
export function handOn(game) {
  const [outcomes, said] = [[], []];
  const commands = {
    play(move) {
      const judged = game.judge(move);
      outcomes.push(typeof judged === "string" ? judged : formatMove(judged));
      if (typeof judged === "string") said.push(explainRefusal(ENGLISH, game, judged, move).message);
    },
    refuse: (refusal) => outcomes.push(refusal),
    select: (selection) => said.push(describeSelection(ENGLISH, game, selection)),
    requestRender() {},
  };
  return { hand: new Hand(game, commands), outcomes, said };
}

export const feltOf = (width, height) => ({ width, height, line: 16 });

/** The felts of tables of 360 by 560 and 640 by 360, which tests/browser/widget/layout.spec.ts confirms. */
export const UPRIGHT = feltOf(360, 460);
export const SIDEWAYS = feltOf(524, 360);

export const sceneWith = (game, more = {}) =>
  sceneOf(game, { felt: UPRIGHT, text: board, selection: null, peek: null, shown: [], ...more });

export const cardsOf = (scene, pile) => scene.cards.filter((card) => samePile(card.pile, pile));
