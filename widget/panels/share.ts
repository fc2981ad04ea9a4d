import type { Win } from "../../client/index.js";
import type { TableContext } from "../controller/context.js";
import { describeGame } from "../controller/wording.js";
import { linkToDeal } from "../device/deal-link.js";
import type { Playthrough } from "../model/playthrough.js";
import { wordsOf } from "./words.js";

type Parts = Pick<TableContext, "model" | "display" | "texts">;

const starSigns = (stars: number): string => "★".repeat(stars).padEnd(3, "☆");

/** The host's own page; else the win's, which is a challenge; else the deal's. */
function linkOf({ model: { api }, display }: Parts, { deal }: Playthrough, win: Win | null): string | null {
  const { variant, date, number, seed } = deal;
  if (display.shareUrl) return linkToDeal(display.shareUrl, deal);
  if (!api) return null;
  if (win) return `${api}/wins/${win.id}`;
  if (date) return `${api}/daily/${variant}/${date}`;
  return number ? `${api}/deals/${variant}/${number}` : `${api}/seeds/${variant}/${seed}`;
}

/** Tells how the game went, and nothing of its cards or moves. */
export function shareText(table: Parts, playthrough: Playthrough, stars: number, win: Win | null): string {
  const words = wordsOf(table);
  const { deal, game } = playthrough;
  const facts = [
    `${starSigns(stars)} ${words.shared(game.moves.length)}`,
    deal.target && `${words.target} ${deal.target}`,
    stars === 1 && words.assisted,
  ];
  return [
    `♠ ${describeGame(table.texts, deal)}`,
    facts.filter(Boolean).join(" · "),
    linkOf(table, playthrough, win),
  ]
    .filter(Boolean)
    .join("\n");
}
