// The parts of a page that the Worker may write differently later are marked `data-live`, and have an id.
import { TIME_LIMIT_MS } from "../../client/transport.js";
import { all } from "./dom.js";

const served = new Map(all("[data-live]").map(({ id, outerHTML }) => [id, outerHTML]));

/** `fetch` would give text, and parsing that takes a Trusted Types policy. */
function requestPage(url: string): Promise<XMLHttpRequest> {
  const request = new XMLHttpRequest();
  request.open("GET", url);
  request.responseType = "document";
  request.timeout = TIME_LIMIT_MS;
  request.send();
  return new Promise((resolve) => request.addEventListener("loadend", () => resolve(request)));
}

/** Brings the live parts up to date. If the Worker cannot be reached, they stay as they are. Gives the status. */
export async function refreshRegions(url: string): Promise<number> {
  if (served.size === 0) return 0;
  const { status, responseXML: page } = await requestPage(url);
  if (status !== 200 || !page) return status;
  for (const [id, before] of served) {
    const fresh = page.getElementById(id);
    if (!fresh || fresh.outerHTML === before) continue;
    served.set(id, fresh.outerHTML);
    document.getElementById(id)?.replaceWith(fresh);
  }
  return status;
}
