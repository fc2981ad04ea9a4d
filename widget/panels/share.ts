import type { DealSummary } from "../../client/index.js";
import type { Session } from "../state/session.js";
import type { Table } from "../table.js";
import { describeDeal } from "../text/describe.js";
import { wordsOf } from "./text.js";

function pathOf({ variant, date, number, seed }: DealSummary): string {
  if (date) return `daily/${variant}/${date}`;
  return number ? `deals/${variant}/${number}` : `seeds/${variant}/${seed}`;
}

/** Tells how the game went, and nothing of its cards or moves. The link leads to the deal, not to the win. */
export function shareText(table: Table, { deal, game, assisted }: Session): string {
  const { text, dealer, recorder } = table;
  const words = wordsOf(table);
  const facts = [
    words.shared(game.moves.length),
    deal.par && `${text.par} ${deal.par}`,
    (recorder.parcel?.win?.assisted ?? assisted) && text.assisted,
  ];
  return [
    `♠ ${text.variants[deal.variant]} · ${describeDeal(text, deal)}`,
    facts.filter(Boolean).join(" · "),
    dealer.api && `${dealer.api}/${pathOf(deal)}`,
  ]
    .filter(Boolean)
    .join("\n");
}
