// The script of /embed. It runs before widget.js, so the table never opens as anyone but the token's reader.
import type { SolitaireEventMap } from "../../widget/index.js";

/** No event's detail holds a secret or a token. */
const EVENTS: Record<keyof SolitaireEventMap, true> = {
  "solitaire-ready": true,
  "solitaire-choose": true,
  "solitaire-start": true,
  "solitaire-move": true,
  "solitaire-change": true,
  "solitaire-win": true,
  "solitaire-lose": true,
  "solitaire-help": true,
  "solitaire-share": true,
  "solitaire-record": true,
  "solitaire-error": true,
};

const LINKED_DEAL = "solitaire";

const table = document.querySelector("solitaire-table") as HTMLElement;

/** A fragment is sent to no server and in no Referer, and the host can change it without reloading the frame. */
function takeToken(): void {
  const token = new URLSearchParams(location.hash.slice(1)).get("token");
  if (token) table.setAttribute("token", token);
  else table.removeAttribute("token");
}

/** A shared link names its deal in the host's address, of which a frame sees only what the referrer tells. */
function takeLinkedDeal(): void {
  const address = new URL(location.href);
  const deal = document.referrer && new URL(document.referrer).searchParams.get(LINKED_DEAL);
  if (!deal || !address.searchParams.has("share-url") || address.searchParams.has(LINKED_DEAL)) return;
  address.searchParams.set(LINKED_DEAL, deal);
  history.replaceState(null, "", address);
}

function tellParent(event: Event): void {
  // Any site may frame this page, and a sandboxed one has no origin to name.
  parent.postMessage({ type: event.type, detail: (event as CustomEvent).detail }, "*");
}

takeToken();
takeLinkedDeal();
addEventListener("hashchange", takeToken);
if (parent !== window) for (const name of Object.keys(EVENTS)) table.addEventListener(name, tellParent);
