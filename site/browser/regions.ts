// The parts of a page that the Worker may write differently later are marked `data-live`, and have an id.
import { all } from "./dom.js";

const served = new Map(all("[data-live]").map(({ id, outerHTML }) => [id, outerHTML]));

/** `fetch` would give text, and parsing that takes a Trusted Types policy. */
function requestPage(url: string): Promise<XMLHttpRequest> {
  const request = new XMLHttpRequest();
  request.open("GET", url);
  request.responseType = "document";
  request.send();
  return new Promise((resolve) => request.addEventListener("loadend", () => resolve(request)));
}

/** Brings the live parts up to date. If the Worker cannot be reached, they stay as they are. */
export async function refreshRegions(url: string): Promise<void> {
  if (served.size === 0) return;
  const { status, responseXML: page } = await requestPage(url);
  // What the page was about has been erased.
  if (status === 404 && !document.getElementById("offline")) location.reload();
  if (status !== 200 || !page) return;
  for (const [id, before] of served) {
    const fresh = page.getElementById(id);
    if (!fresh || fresh.outerHTML === before) continue;
    served.set(id, fresh.outerHTML);
    document.getElementById(id)?.replaceWith(fresh);
  }
}
