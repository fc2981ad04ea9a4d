import type { FC } from "hono/jsx";
import type { Row } from "./rows.js";

export const Named: FC<{ name: string | null; detail: string }> = ({ name, detail }) => (
  <span>
    {name === null ? <i>No name</i> : <bdi>{name}</bdi>} <small>{detail}</small>
  </span>
);

interface Props {
  row: Row;
  isChosen: boolean;
  onToggle(): void;
  /** Opens a win's replay, or the choice of a league's new owner. */
  onOpen(): void;
}

export const Entry: FC<Props> = ({ row: { name, details, win, league }, isChosen, onToggle, onOpen }) => (
  <li>
    <label>
      <input type="checkbox" checked={isChosen} onChange={onToggle} />
      <Named name={name} detail={details.join(" · ")} />
    </label>
    {(win || league) && (
      <button type="button" class="button" onClick={onOpen}>
        {win ? "Replay" : "New owner"}
      </button>
    )}
  </li>
);
