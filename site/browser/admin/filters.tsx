import type { FC } from "hono/jsx";
import { createClient, type Variant } from "../../../client/index.js";
import { isDate } from "../../../engine/calendar.js";
import { parseVariant, VARIANT_NAMES, VARIANTS } from "../../../engine/index.js";
import { fieldsOf } from "./task.js";

/** What narrows a list: a search, or one deal's open board. */
export interface Filter {
  q?: string;
  variant?: Variant;
  date?: string;
  seed?: number;
}

export interface FilterProps {
  /** Finding the filter may take a request, which is left to the list. */
  onFilter(find: () => Promise<Filter>): void;
}

export const SearchForm: FC<FilterProps> = ({ onFilter }) => {
  const submit = (event: Event): void => {
    const q = fieldsOf(event).q.trim();
    onFilter(async () => ({ q }));
  };
  return (
    <form onSubmit={submit}>
      <label>
        Part of a name, or a pasted link
        <input type="search" name="q" required />
      </label>
      <button type="submit" class="button">
        Search
      </button>
    </form>
  );
};

export const BoardForm: FC<FilterProps> = ({ onFilter }) => {
  const submit = (event: Event): void => {
    const { variant, deal } = fieldsOf(event);
    onFilter(() => findBoard(parseVariant(variant), deal.trim()));
  };
  return (
    <form onSubmit={submit}>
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

async function findBoard(variant: Variant, deal: string): Promise<Filter> {
  if (deal === "") return {};
  if (isDate(deal)) return { variant, date: deal };
  const [, isSeed, digits] = /^(seed )?(\d+)$/i.exec(deal) ?? [];
  if (!digits) throw new Error("Name a deal like this: 2027-01-31, 42 or seed 123456.");
  const seed = isSeed
    ? Number(digits)
    : (await createClient(location.origin).deal(variant, Number(digits))).seed;
  return { variant, seed };
}
