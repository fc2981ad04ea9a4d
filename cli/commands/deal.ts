import { Command } from "commander";
import {
  deckOf,
  formatCard,
  formatLayout,
  Game,
  type Position,
  VARIANT_NAMES,
  type Variant,
} from "../../engine/index.js";
import { examples, SEED_HELP, seedOption, variantArgument } from "../arguments.js";

const STOCK_ROW = 10;

export const dealCommand = (): Command =>
  new Command("deal")
    .description("Show the cards of a seed. Face-down cards are in brackets.")
    .addArgument(variantArgument())
    .addOption(seedOption().makeOptionMandatory())
    .option("--json", "print the deck and the layout as JSON; in Spider, that is a file for --layout")
    .addHelpText("after", SEED_HELP)
    .addHelpText("after", examples("deal spider-2 --seed 1", "deal spider-4 --seed 7 --json > layout.json"))
    .action(deal);

function deal(variant: Variant, { seed, json }: { seed: number; json?: boolean }): void {
  const { position } = Game.fromSeed(variant, seed);
  if (json) {
    console.log(
      JSON.stringify({
        variant,
        seed,
        deck: deckOf(variant, seed).map(formatCard),
        ...formatLayout(position),
      }),
    );
  } else {
    console.log([`${VARIANT_NAMES[variant]}, seed ${seed}`, ...describe(position)].join("\n"));
  }
}

function describe(position: Position): string[] {
  const { piles, faceDown, stock } = formatLayout(position);
  const lines = piles.map((pile, index) => {
    const hidden = faceDown[index] > 0 ? [`(${pile.slice(0, faceDown[index]).join(" ")})`] : [];
    return `${String(index + 1).padStart(2)}: ${[...hidden, ...pile.slice(faceDown[index])].join(" ")}`;
  });
  for (let i = 0; i < stock.length; i += STOCK_ROW) {
    lines.push(`Stock deal ${i / STOCK_ROW + 1}: ${stock.slice(i, i + STOCK_ROW).join(" ")}`);
  }
  return lines;
}
