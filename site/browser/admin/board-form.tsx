import type { FC } from "hono/jsx";
import { createClient, type Variant } from "../../../client/index.js";
import { isDate } from "../../../engine/calendar.js";
import { parseVariant, VARIANT_NAMES, VARIANTS } from "../../../engine/index.js";
import { fieldsOf } from "./task.js";

export type Board = { variant: Variant } & ({ date: string } | { seed: number });

/** Narrows the wins to one deal's open board. Finding the deal may take a request, which is left to the list. */
export const BoardForm: FC<{ onBoard(find: () => Promise<Board | null>): void }> = ({ onBoard }) => {
  const submit = (event: Event): void => {
    const { variant, deal } = fieldsOf(event);
    onBoard(() => findBoard(parseVariant(variant), deal.trim()));
  };
  return (
    <form class="board" onSubmit={submit}>
      <label>
        Game
        <select name="variant">
          {VARIANTS.map((variant) => (
            <option value={variant}>{VARIANT_NAMES[variant]}</option>
          ))}
        </select>
      </label>
      <label>
        Date or deal number
        <input type="text" name="deal" placeholder="All wins" />
      </label>
      <button type="submit" class="button">
        Show
      </button>
    </form>
  );
};

async function findBoard(variant: Variant, deal: string): Promise<Board | null> {
  if (deal === "") return null;
  if (isDate(deal)) return { variant, date: deal };
  const [, isSeed, digits] = /^(seed )?(\d+)$/i.exec(deal) ?? [];
  if (!digits) throw new Error("Name a deal like this: 2027-01-31, 42 or seed 123456.");
  const seed = isSeed
    ? Number(digits)
    : (await createClient(location.origin).deal(variant, Number(digits))).seed;
  return { variant, seed };
}
