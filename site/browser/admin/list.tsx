import type { FC } from "hono/jsx";
import { useEffect, useRef, useState } from "hono/jsx/dom";
import type { AdminClient, AdminLeague, AdminPage } from "../../../client/index.js";
import { type Board, BoardForm } from "./board-form.js";
import { Dialog } from "./dialog.js";
import { counted } from "./format.js";
import type { ListKind, Removal, Row } from "./lists.js";
import { NewOwner } from "./new-owner.js";
import { explain, useTask } from "./task.js";

/** As many as one removal takes, so that a whole page can go at once. */
const PAGE = 100;

/** Which page is shown: of which board, and by which cursors it was reached. */
interface Place {
  board: Board | null;
  trail: string[];
}

export const List: FC<{ admin: AdminClient; kind: ListKind }> = ({ admin, kind }) => {
  const [place, setPlace] = useState<Place>({ board: null, trail: [] });
  const [page, setPage] = useState<AdminPage<Row> | null>(null);
  const [chosen, setChosen] = useState<Row[]>([]);
  const [asked, setAsked] = useState<Removal | null>(null);
  const [handedOn, setHandedOn] = useState<AdminLeague | null>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  const task = useTask();

  async function show(next: Place): Promise<void> {
    setPage(await kind.load(admin, { ...next.board, after: next.trail.at(-1), limit: PAGE }));
    setPlace(next);
    setChosen([]);
  }
  const refresh = () => task.run(() => show(place));
  const turnTo = (trail: string[]) =>
    task.run(async () => {
      await show({ ...place, trail });
      heading.current?.focus();
    });
  useEffect(() => void refresh(), []);

  const idsFor = ({ idIn }: Removal): string[] => [...new Set(chosen.flatMap((row) => idIn(row) ?? []))];

  function ask(removal: Removal): void {
    if (idsFor(removal).length > 0) setAsked(removal);
    else task.run(async () => `No ${removal.noun} is ticked.`);
  }

  async function remove(removal: Removal): Promise<string> {
    const removed = await admin.remove({ [removal.of]: idsFor(removal) });
    const report = `${removal.done} ${counted(removed[removal.of], removal.noun)}.`;
    return show(place).then(
      () => report,
      (error) => `${report} The list is out of date. ${explain(error)}`,
    );
  }

  const rows = page?.items ?? [];
  const after = page?.next;
  const toggle = (row: Row): void =>
    setChosen(chosen.includes(row) ? chosen.filter((other) => other !== row) : [...chosen, row]);
  const areAllChosen = chosen.length === rows.length;

  return (
    <section class="panel list">
      <h2 ref={heading} tabindex={-1}>
        {place.board ? "Ranked wins, shortest first" : `Newest ${kind.title.toLowerCase()}`}
      </h2>
      {kind.hasBoards && (
        <BoardForm onBoard={(find) => task.run(async () => show({ board: await find(), trail: [] }))} />
      )}
      <div class="toolbar">
        {/* Always there, so that ticking a row does not move the next one from under the finger. */}
        <div class="actions" hidden={rows.length === 0}>
          <label>
            <input
              type="checkbox"
              checked={areAllChosen}
              onChange={() => setChosen(areAllChosen ? [] : rows)}
            />
            All {rows.length}
          </label>
          {kind.removals.map((removal) => (
            <button key={removal.of} type="button" class="button" onClick={() => ask(removal)}>
              {removal.verb} {removal.noun}s
            </button>
          ))}
        </div>
        <p role="status">{task.status}</p>
      </div>
      {page && rows.length === 0 && <p class="quiet">There are none.</p>}
      <ul>
        {rows.map((row) => (
          <Entry
            key={row.id}
            row={row}
            isChosen={chosen.includes(row)}
            onToggle={toggle}
            onHandOn={setHandedOn}
          />
        ))}
      </ul>
      <p class="actions">
        {place.trail.length > 0 && (
          <button type="button" class="button" onClick={() => turnTo(place.trail.slice(0, -1))}>
            Previous page
          </button>
        )}
        {after && (
          <button type="button" class="button" onClick={() => turnTo([...place.trail, after])}>
            Next page
          </button>
        )}
        <button type="button" class="button" onClick={refresh}>
          Refresh
        </button>
      </p>
      {asked && (
        <Question
          removal={asked}
          count={idsFor(asked).length}
          onYes={() => task.run(() => remove(asked))}
          onClose={() => setAsked(null)}
        />
      )}
      {handedOn && (
        <NewOwner admin={admin} league={handedOn} onChange={refresh} onClose={() => setHandedOn(null)} />
      )}
    </section>
  );
};

interface EntryProps {
  row: Row;
  isChosen: boolean;
  onToggle(row: Row): void;
  onHandOn(league: AdminLeague): void;
}

const Entry: FC<EntryProps> = ({ row, isChosen, onToggle, onHandOn }) => {
  const { name, details, href, league } = row;
  return (
    <li>
      <label>
        <input type="checkbox" checked={isChosen} onChange={() => onToggle(row)} />
        <span>
          {name === null ? <i>No name</i> : <bdi>{name}</bdi>} <small>{details.join(" · ")}</small>
        </span>
      </label>
      {href && (
        // In this tab, leaving would sign out.
        <a class="button" href={href} target="_blank" rel="noreferrer">
          Replay
        </a>
      )}
      {league && (
        <button type="button" class="button" onClick={() => onHandOn(league)}>
          New owner
        </button>
      )}
    </li>
  );
};

const Question: FC<{ removal: Removal; count: number; onYes(): void; onClose(): void }> = ({
  removal: { verb, noun, consequence },
  count,
  onYes,
  onClose,
}) => (
  <Dialog title={`${verb} ${counted(count, noun)}?`} onClose={onClose}>
    <p>{consequence} This cannot be undone.</p>
    <form method="dialog" class="actions">
      <button type="submit" class="button">
        Cancel
      </button>
      <button type="submit" class="button primary" onClick={onYes}>
        {verb}
      </button>
    </form>
  </Dialog>
);
