import type { FC } from "hono/jsx";
import { useEffect, useRef, useState } from "hono/jsx/dom";
import type { AdminClient, AdminPage } from "../../../client/index.js";
import { Entry } from "./entry.js";
import type { Filter } from "./filters.js";
import { counted } from "./format.js";
import type { ListKind } from "./lists.js";
import { NewOwner } from "./new-owner.js";
import { Question } from "./question.js";
import { REMOVALS, type Removal, requestFor, targetsOf } from "./removals.js";
import { Replay } from "./replay.js";
import type { Row } from "./rows.js";
import { explain, Status, useTask } from "./task.js";

/** Which page is shown: under which filter, and by which cursors it was reached. */
interface Place {
  filter: Filter;
  trail: string[];
}

export const List: FC<{ admin: AdminClient; kind: ListKind }> = ({ admin, kind }) => {
  const [place, setPlace] = useState<Place>({ filter: {}, trail: [] });
  const [page, setPage] = useState<AdminPage<Row> | null>(null);
  const [chosen, setChosen] = useState<Row[]>([]);
  const [asked, setAsked] = useState<Removal | null>(null);
  const [opened, setOpened] = useState<Row | null>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  const task = useTask();

  async function show(next: Place): Promise<void> {
    setPage(await kind.load(admin, next.filter, next.trail.at(-1)));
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

  function ask(removal: Removal): void {
    if (targetsOf(removal, chosen).length > 0) setAsked(removal);
    else task.run(async () => `No ${removal.noun} is ticked.`);
  }

  async function remove(removal: Removal): Promise<string> {
    const removed = await admin.remove(requestFor(removal, targetsOf(removal, chosen)));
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
        {kind.heading(place.filter)}
      </h2>
      {kind.Form && (
        <kind.Form onFilter={(find) => task.run(async () => show({ filter: await find(), trail: [] }))} />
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
          {REMOVALS.filter(({ targetIn }) => rows.some(targetIn)).map((removal) => (
            <button key={removal.of} type="button" class="button" onClick={() => ask(removal)}>
              {removal.verb} {removal.noun}s
            </button>
          ))}
        </div>
        <Status task={task} />
      </div>
      {page && rows.length === 0 && <p class="quiet">There are none.</p>}
      <ul>
        {rows.map((row) => (
          <Entry
            key={row.id}
            row={row}
            isChosen={chosen.includes(row)}
            onToggle={() => toggle(row)}
            onOpen={() => setOpened(row)}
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
          targets={targetsOf(asked, chosen)}
          onYes={() => task.run(() => remove(asked))}
          onClose={() => setAsked(null)}
        />
      )}
      {opened?.win && <Replay admin={admin} win={opened.win} onClose={() => setOpened(null)} />}
      {opened?.league && (
        <NewOwner admin={admin} league={opened.league} onChange={refresh} onClose={() => setOpened(null)} />
      )}
    </section>
  );
};
