import type { FC } from "hono/jsx";
import { useEffect, useRef } from "hono/jsx/dom";
import type { AdminClient, AdminWin } from "../../../client/index.js";
import { Dialog } from "./dialog.js";
import { Status, useTask } from "./task.js";

/** Shown here, since the win's own page keeps an open daily's moves from everyone. */
export const Replay: FC<{ admin: AdminClient; win: AdminWin; onClose(): void }> = ({
  admin,
  win,
  onClose,
}) => {
  const place = useRef<HTMLDivElement>(null);
  const task = useTask();

  async function replay(): Promise<void> {
    const [{ variant, seed, moves }] = await Promise.all([
      admin.win(win.id),
      customElements.whenDefined("solitaire-table"),
    ]);
    const table = document.createElement("solitaire-table");
    const attributes = {
      variant,
      seed,
      lang: "en",
      "no-record": "",
      "no-storage": "",
      "no-picker": "",
      "no-hints": "",
    };
    for (const [name, value] of Object.entries(attributes)) table.setAttribute(name, String(value));
    place.current?.replaceChildren(table);
    if (!(await table.replay(moves))) throw new Error("The replay could not be shown.");
  }
  useEffect(() => void task.run(replay), []);

  return (
    <Dialog title={`A win by ${win.name ?? "a player with no name"}`} onClose={onClose}>
      <div ref={place} />
      <Status task={task} />
      <form method="dialog" class="actions">
        <button type="submit" class="button">
          Close
        </button>
      </form>
    </Dialog>
  );
};
