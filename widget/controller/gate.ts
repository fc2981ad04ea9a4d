import { isSameDeal } from "../device/deals.js";
import type { TableModel } from "../model/table-model.js";
import type { Notice } from "../view/state.js";
import type { Charge, Gate, HelpKind, TableContext } from "./context.js";

type Parts = Pick<TableContext, "model" | "texts" | "notices" | "overlays">;

const HINTS_KEY = "hints";

interface HintChoice {
  isAlwaysWanted: boolean;
}

/** It marks the deal that was asked about, for the player who was asked, and no other. */
function chargeFor(model: TableModel): Charge {
  const asked = model.current;
  return () => {
    model.sync();
    const { current } = model;
    if (isSameDeal(current?.deal, asked?.deal) && current?.owner === asked?.owner) model.markAssisted();
  };
}

/** For the host's own calls, which have decided for the visitor. */
export const openGate = (model: TableModel): Gate => ({ ask: async () => chargeFor(model) });

export const askingGate = (table: Parts): Gate => ({
  async ask(kind) {
    const { model, overlays } = table;
    const charge = chargeFor(model);
    const isWanted =
      kind === "hint" && model.account.store.read<HintChoice>(HINTS_KEY).isAlwaysWanted === true;
    overlays.close();
    return model.current?.assisted || isWanted || (await agrees(table, kind)) ? charge : null;
  },
});

/** Closing the question, or doing anything else to the game, is a no. */
function agrees(table: Parts, kind: HelpKind): Promise<boolean> {
  const { notices, overlays } = table;
  return new Promise((resolve) => {
    const wording = (): Notice => question(table, kind, answer);
    const answer = (isAgreed: boolean): void => {
      if (notices.passing === wording) notices.show(null);
      resolve(isAgreed);
    };
    overlays.signal.addEventListener("abort", () => answer(false));
    notices.show(wording);
  });
}

function question(
  { model, texts: { text } }: Parts,
  kind: HelpKind,
  answer: (isAgreed: boolean) => void,
): Notice {
  const always = (): void => {
    model.account.store.write<HintChoice>(HINTS_KEY, { isAlwaysWanted: true });
    answer(true);
  };
  const isHint = kind === "hint";
  const cost = isHint ? text.hintCosts : text.helpCosts;
  return {
    message: model.current?.hasWon ? text.laterGo : cost,
    actions: [
      { label: isHint ? text.showHint : text.takeHelp, run: () => answer(true) },
      isHint
        ? { label: text.alwaysShowHints, run: always }
        : { label: text.declineHelp, run: () => answer(false) },
    ],
  };
}
