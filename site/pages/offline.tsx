import { VARIANTS } from "../../engine/index.js";
import { PlayerNotices, Stage } from "../parts/controls.js";
import { Dailies } from "../parts/dailies.js";
import type { Page } from "../parts/layout.js";
import type { Visit } from "../visit.js";

/** The service worker shows this at any address that the network fails to give. Its script reads the deal from there. */
export function offlinePage(visit: Visit): Page {
  const { text } = visit;
  const { title, lead } = text.offline;
  const content = (
    <div id="offline">
      <Stage text={text} attributes={{ "no-picker": "" }}>
        <header class="heading split">
          <h1>{title}</h1>
          <p class="beside">
            <button type="button" class="button" id="another">
              {text.offline.another}
            </button>
          </p>
        </header>
        <Dailies visit={visit} current={VARIANTS[0]} deals={[]} />
      </Stage>
      <p class="notice">
        {lead}{" "}
        <button type="button" class="button" id="reload">
          {text.marks.retry}
        </button>
      </p>
      <PlayerNotices />
      <div id="unfinished" />
    </div>
  );
  return { title, description: lead, hasTable: true, unlisted: true, isKept: true, content };
}
