import { PlayerNotices } from "../parts/controls.js";
import type { Page } from "../parts/layout.js";
import type { Visit } from "../visit.js";

/** The Worker does not know who is asking, so the script fills this page in. */
export function mePage({ text }: Visit): Page {
  const { title, lead } = text.me;
  const content = (
    <div id="me">
      <header class="heading">
        <h1>{title}</h1>
        <p class="lead">{lead}</p>
      </header>
      <noscript>{text.me.needsScript}</noscript>
      <div id="arrival" />
      <PlayerNotices />
      <div id="history" />
      <div id="player" />
    </div>
  );
  return { title, description: lead, section: "me", unlisted: true, isKept: true, content };
}
