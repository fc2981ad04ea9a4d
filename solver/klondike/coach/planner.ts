import { DEAL, type Move, RULES, splitMix32 } from "../../../engine/index.js";
import { shuffled } from "../../../engine/shuffle.js";
import type { Plan } from "../../game-solver.js";
import type { Work } from "../../task.js";
import { Beam, lineOf } from "../beam.js";
import { Decider } from "../decider.js";
import { spell } from "../spell.js";
import { type Step, Table } from "../table.js";
import { DRAW, Explorer } from "./explorer.js";
import { shortlist } from "./shortlist.js";
import { filledIn, type KlondikeSight, UNSEEN, unseenCards } from "./sight.js";
import type { Style } from "./styles.js";
import { bestRoute } from "./trial.js";

/** Before it gives up, the coach searches this many times as widely. */
const LAST_RESORT = 16;
/** With every card known, it looks at up to so many tables for the win. */
const ENDGAME_LOOKS = 20_000;
/** Each move takes this share off a plan's outlook. */
const MOVE_COST = 0.0005;

/** The coach's next moves. Another `seed` gives other guesses at the unseen cards, and so at times another plan. */
export function* plan(sight: KlondikeSight, style: Style, seed = 0): Work<Plan | null> {
  const rules = RULES[sight.variant];
  const unseen = unseenCards(sight);
  const position = filledIn(sight, unseen);
  const root = Table.of(position, rules.cardsPerDeal);
  const isStockUnseen = sight.position.stock.includes(UNSEEN);
  if (root.isWon()) return null;
  if (!isStockUnseen && position.faceDown.every((count) => count === 0)) {
    const steps = yield* winningSteps(root, style);
    return steps && planOf(spell(rules, position, steps), 1);
  }

  const explorer = new Explorer(root, isStockUnseen);
  let routes = yield* explorer.explore(style.width);
  if (routes.length === 0) routes = yield* explorer.explore(style.width * LAST_RESORT);
  if (routes.length === 0) return null;
  // A card taken from the waste changes all later draws. Until one is, the next pass offers the same cards again.
  if (
    style.looksFirst &&
    isStockUnseen &&
    rules.cardsPerDeal > 1 &&
    root.wasteSize % rules.cardsPerDeal === 0
  ) {
    routes = routes.filter((route) => route.taken === 0);
  }

  const random = splitMix32(seed + root.shownA + root.shownB + root.wasteSize);
  const guess = (): Table => Table.of(filledIn(sight, shuffled(unseen, random())), rules.cardsPerDeal);
  const { route, share } = yield* bestRoute(
    shortlist(routes, rules.cardsPerDeal, style.rivals),
    guess,
    style,
  );
  const { steps, ending } = route;
  if (ending === DRAW) return planOf([...spell(rules, position, steps), DEAL], share);
  return planOf(spell(rules, position, [...steps, ending]), share);
}

const planOf = (moves: Move[], chance: number): Plan => ({
  moves,
  outlook: chance * (1 - MOVE_COST) ** moves.length,
});

function* winningSteps(root: Table, { width }: Style): Work<readonly Step[] | null> {
  const decider = new Decider().begin(root);
  if ((yield* decider.run(ENDGAME_LOOKS)) !== "won") return null;
  return (yield* new Beam(root).improve(lineOf(root, decider.line()), width)).steps;
}
