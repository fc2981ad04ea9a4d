import { lowestBit } from "../bits.js";
import { ACES, ALL_KINDS, HALF_B, inA, inB, nextUp, recoloured, topUp } from "./cards.js";
import { type Step, type Table, talonCard, UP } from "./table.js";

/** No position has more: four cards can go up, and two onto each column. */
export const MAX_STEPS = 24;

/**
 * The kinds that no column will need again. Whatever could lie on one can go up instead, and so can whatever could
 * lie on that: the other colour is up to within two ranks, and its own to within three.
 */
function safeKinds({ upA, upB }: Table): number {
  const both = upA & upB;
  const otherColourIsClose = (recoloured(both) << 2) | (ACES * 0b11);
  const ownColourIsClose = (both << 3) | (ACES * 0b111);
  return otherColourIsClose & ownColourIsClose & ALL_KINDS;
}

/** Lists the legal steps of one table after another, in the same memory. */
export class StepList {
  readonly steps = new Int32Array(MAX_STEPS);
  size = 0;
  /** Whether the list holds one step because that is safe, and not because there is no other. */
  isForced = false;

  /** Lists every step, but for taking down a card that no column needs. */
  fill(table: Table): this {
    const open = table.openKinds();
    const fitting = table.fittingKinds(open);
    const needed = ~safeKinds(table);
    let { talonA, talonB } = table;
    for (let beyond = table.talon & ~table.drawable(); beyond !== 0; beyond &= beyond - 1) {
      const card = talonCard(table, beyond);
      talonA ^= inA(card);
      talonB ^= inB(card);
    }
    this.size = 0;
    this.isForced = false;
    this.add(((table.shownA & open) | talonA) & nextUp(table.upA), UP);
    this.add(((table.shownB & open) | talonB) & nextUp(table.upB), UP | HALF_B);
    this.add((table.basesA | talonA | (topUp(table.upA) & needed)) & fitting, 0);
    this.add((table.basesB | talonB | (topUp(table.upB) & needed)) & fitting, HALF_B);
    return this;
  }

  /** Like {@link fill}, but a safe step from a column is the only one if it costs no move either. */
  fillThriftily(table: Table): this {
    const safe = safeStep(table, false);
    if (safe === NO_STEP || table.costOf(safe) > 0) return this.fill(table);
    this.steps[0] = safe;
    this.size = 1;
    this.isForced = true;
    return this;
  }

  private add(cards: number, flags: number): void {
    for (let rest = cards; rest !== 0; rest &= rest - 1) this.steps[this.size++] = lowestBit(rest) | flags;
  }
}

export const NO_STEP: Step = -1;

/** A step up that cannot cost a win. In draw three none is from the talon, whose order it would change. */
export function safeStep(table: Table, isTalonSafe: boolean): Step {
  const safe = safeKinds(table);
  const open = table.openKinds();
  const a = ((table.shownA & open) | (isTalonSafe ? table.talonA : 0)) & nextUp(table.upA) & safe;
  if (a !== 0) return lowestBit(a) | UP;
  const b = ((table.shownB & open) | (isTalonSafe ? table.talonB : 0)) & nextUp(table.upB) & safe;
  return b === 0 ? NO_STEP : lowestBit(b) | HALF_B | UP;
}
