// The reference's words on each game, for a program that has no engine. Only the build reads them.
import type { GameName } from "../../engine/index.js";

export const GAME_TEXTS: Record<GameName, string> = {
  klondike: `**Klondike** (\`klondike-1\`, \`klondike-3\`) has seven columns, dealt in rows: cards 1 to 7 go to columns 1
to 7, the next six to columns 2 to 7, and so on. Only the tops are face up. The last 24 cards are the stock, and card 29
is drawn first. \`d\` draws one card, or up to three, with the last on top. Once the stock is empty, \`r\` turns the
waste over. \`w-7\` and \`w-f\` move the waste's top card, and \`fh-7\` takes the top of the hearts' foundation back to
column 7; likewise \`fs\`, \`fd\` and \`fc\`. Runs fall in alternating colours, and an empty column takes only a King.`,

  spider: `**Spider** (\`spider-1\`, \`spider-2\`, \`spider-4\`) has ten columns. Cards 1 to 54 go round them from the
left, and only the tops are face up. The other 50 are the stock: \`d\` deals its next ten to columns 1 to 10, unless a
column is empty. A run of one suit goes on any card that is one rank higher, or into an empty column. A run from King to
Ace leaves the table by itself, so there is no \`3-f\`.`,

  freecell: `**FreeCell** (\`freecell\`) has eight columns. All 52 cards go round them from the left, face up, and the
seed is the classic game number. \`3-c2\` moves a card to cell 2 of four, and \`c2-7\` and \`c2-f\` move it on. Runs fall
in alternating colours. At most (1 + empty cells) × 2^(empty columns other than the target) cards move together.`,

  paeckchen: `**Päckchen** (\`paeckchen\`) starts with the Aces on the foundations, so its deck has 48 cards. They are
cut into twelve face-up packets, which count as columns: cards 1 to 4 are the first, with card 4 on top. A run of one
suit goes on the next higher card of that suit, and an empty packet takes nothing. When no other move is left, \`r\`
lists the packets from the last to the first, each from the bottom up, and cuts that into fours again.`,
};
