import { Command } from "commander";
import { deckOf, formatCard, formatLayout, Game, VARIANT_NAMES, type Variant } from "../../engine/index.js";
import { examples, SEED_HELP, seedOption, variantArgument } from "../arguments.js";

export const dealCommand = (): Command =>
  new Command("deal")
    .description("Show the cards of a seed. Face-down cards are in brackets.")
    .addArgument(variantArgument())
    .addOption(seedOption().makeOptionMandatory())
    .option("--json", "print the deck and the layout as JSON; that is a file for --layout")
    .addHelpText("after", SEED_HELP)
    .addHelpText("after", examples("deal spider-2 --seed 1", "deal spider-4 --seed 7 --json > layout.json"))
    .action(deal);

function deal(variant: Variant, { seed, json }: { seed: number; json?: boolean }): void {
  const game = Game.fromSeed(variant, seed);
  if (json) {
    console.log(
      JSON.stringify({
        variant,
        seed,
        deck: deckOf(variant, seed).map(formatCard),
        ...formatLayout(game.position),
      }),
    );
  } else {
    console.log([`${VARIANT_NAMES[variant]}, seed ${seed}`, ...describe(game)].join("\n"));
  }
}

function describe({ position, rules }: Game): string[] {
  const { piles, faceDown, stock } = formatLayout(position);
  const lines = piles.map((pile, index) => {
    const hidden = faceDown[index] > 0 ? [`(${pile.slice(0, faceDown[index]).join(" ")})`] : [];
    return `${String(index + 1).padStart(2)}: ${[...hidden, ...pile.slice(faceDown[index])].join(" ")}`;
  });
  if (rules.piles.waste > 0) return [...lines, `Stock: ${stock.join(" ")}`];
  for (let deal = 1; stock.length > 0; deal++) {
    lines.push(`Stock deal ${deal}: ${stock.splice(0, rules.cardsPerDeal).join(" ")}`);
  }
  return lines;
}
