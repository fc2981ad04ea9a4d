import { offered } from "../offered.js";
import { PlayerNotices, Stage } from "../parts/controls.js";
import { Dailies, Streak } from "../parts/dailies.js";
import type { Page } from "../parts/layout.js";
import type { Visit } from "../visit.js";

/** The service worker shows this at any address that the network fails to give. Its script reads the deal from there. */
export async function offlinePage(visit: Visit): Promise<Page> {
  const { text } = visit;
  const { title, lead } = text.offline;
  const variants = await offered(visit);
  const badges = (
    <>
      <span class="badge outage">{title}</span>
      <Streak />
    </>
  );
  const content = (
    <div id="offline">
      <Stage text={text} attributes={{}}>
        <h1 class="unseen">{text.today.title}</h1>
        <Dailies visit={visit} variants={variants} current={variants[0]} />
      </Stage>
      <p class="notice outage">
        {lead}{" "}
        <button type="button" class="button" id="reload">
          {text.marks.retry}
        </button>
      </p>
      <PlayerNotices />
      <div id="unfinished" />
    </div>
  );
  return {
    title: text.today.title,
    description: lead,
    badges,
    hasTable: true,
    unlisted: true,
    isKept: true,
    content,
  };
}
