import { html, nothing } from "lit";
import { ICONS, icon } from "./controls.js";

/** A toggle, where the browser and any frame around the page allow it. */
export function renderFullScreen(host: HTMLElement, label: string): unknown {
  const { ownerDocument } = host;
  if (!ownerDocument.fullscreenEnabled) return nothing;
  const isOn = host.matches(":fullscreen");
  const toggle = (): unknown => (isOn ? ownerDocument.exitFullscreen() : host.requestFullscreen());
  return html`<button class="tool plain" aria-label=${label} title=${label} aria-pressed=${isOn} @click=${toggle}>
    ${icon(isOn ? ICONS.leaveFullScreen : ICONS.fullScreen)}
  </button>`;
}
