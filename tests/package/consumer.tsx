// A stranger's use of the package. scripts/check-package.ts type-checks it outside the checkout.
import { ApiError, createClient, type Deal } from "daily-solitaire/client";
import { Game, InputError, replay, type Verdict } from "daily-solitaire/engine";
import type { SolitaireStandingsProps, SolitaireTableProps } from "daily-solitaire/jsx";
import "daily-solitaire/react";
import { type Solution, solve } from "daily-solitaire/solver";
import { SolitaireTable } from "daily-solitaire/widget";

export const deal: Deal = await createClient("https://solitaire.example").today("spider-2");
export const solution: Solution = solve(Game.fromSeed(deal.variant, deal.seed));
export const verdict: Verdict = replay({ variant: deal.variant, seed: deal.seed, moves: "d" });
export const codeOf = (error: unknown) =>
  (error instanceof ApiError || error instanceof InputError) && error.code;

const table = document.createElement("solitaire-table");
export const log: string = table instanceof SolitaireTable ? table.moves : "";
table.addEventListener("solitaire-record", ({ detail }) => detail.rank satisfies number | null);

table.addEventListener(
  "solitaire-choose",
  (event) => event.detail.deal !== "daily" && event.preventDefault(),
);
table.addEventListener("solitaire-start", ({ detail }) => detail.seconds satisfies number);
table.messages = { won: "Done in {0}!", variants: { freecell: "Cells" }, lost: "A text of release 1.1" };
await table.review(table.moves, { ask: true });

export const props: SolitaireTableProps = {
  variant: "paeckchen",
  "no-hints": true,
  variants: "paeckchen freecell",
  "login-url": "/login",
};
export const view = (
  <solitaire-table {...props} onsolitaire-win={({ detail }) => detail.moveCount.toFixed()} />
);

export const standingsProps: SolitaireStandingsProps = { league: "id", period: "month", token: "jwt" };
export const league = (
  <>
    <solitaire-table
      league="id"
      token="jwt"
      share-url="/games"
      messages={{ standings: { title: "Table" } }}
    />
    <solitaire-standings {...standingsProps} onsolitaire-error={({ detail }) => detail.code.trim()} />
  </>
);
document.createElement("solitaire-standings").refresh();

// Types that had decayed to `any` would let these through.
// @ts-expect-error
replay({ variant: "klondike", seed: 1, moves: "" });
// @ts-expect-error
solve("spider-1");
// @ts-expect-error
deal.deck.toFixed();
// @ts-expect-error
table.messages = { undoo: "Oops" };
// @ts-expect-error
table.moves = "d";
// @ts-expect-error
export const wrong = <solitaire-table theme="sepia" />;
// @ts-expect-error
export const wrongLeague = <solitaire-standings league={7} />;
