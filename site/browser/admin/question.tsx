import type { FC } from "hono/jsx";
import { Dialog } from "./dialog.js";
import { Named } from "./entry.js";
import { counted } from "./format.js";
import type { Removal, Target } from "./removals.js";

interface Props {
  removal: Removal;
  targets: Target[];
  onYes(): void;
  onClose(): void;
}

/** Names all that a removal will act on, and what will become of it. */
export const Question: FC<Props> = ({ removal: { verb, noun }, targets, onYes, onClose }) => (
  <Dialog title={`${verb} ${counted(targets.length, noun)}?`} onClose={onClose}>
    <p>{[...new Set(targets.map(({ consequence }) => consequence))].join(" ")} This cannot be undone.</p>
    <form method="dialog" class="actions">
      <button type="submit" class="button">
        Cancel
      </button>
      <button type="submit" class="button primary" onClick={onYes}>
        {verb}
      </button>
    </form>
    <ul>
      {targets.map(({ id, name, detail }) => (
        <li key={id}>
          <Named name={name} detail={detail} />
        </li>
      ))}
    </ul>
  </Dialog>
);
