import { paths } from "../paths.js";
import { PATIENCE_SECONDS } from "../patience.js";
import { RELEASE_HEADER } from "../release.js";
import { type Naming, showDeal } from "./choosing.js";
import { all, one } from "./dom.js";
import { OFFERED, ownVariant } from "./variants.js";

/** The attribute that the last part of each kind of address sets. */
const NAMED_BY: Record<string, string> = { daily: "deal", deals: "deal", seeds: "seed" };

const RETRY_MS = 15_000;

/** This page stands in for whichever was asked for, so its table shows the deal that the address names. */
export function startOffline(): void {
  showDeal(namedDeal());
  one("#reload").addEventListener("click", () => location.reload());
  if (location.pathname !== paths.offline) watchForNetwork();
}

function namedDeal(): Naming {
  const [, shelf, variantName, name] = location.pathname.split("/");
  // A win's address does not tell its deal, so its page has left that in the history.
  if (shelf === "wins" && history.state?.deal) return history.state.deal;
  const variant = OFFERED.find((known) => known === variantName) ?? ownVariant();
  return name && NAMED_BY[shelf] ? { variant, [NAMED_BY[shelf]]: name } : { variant };
}

/** Loads the real page once it can be had. A visitor who has begun to play is not interrupted. */
function watchForNetwork(): void {
  let isInUse = false;
  for (const type of ["pointerdown", "keydown"])
    one("solitaire-table").addEventListener(type, () => (isInUse = true), { capture: true });

  async function check(): Promise<void> {
    if (document.hidden || one(".outage").hidden) return;
    const signal = AbortSignal.timeout(PATIENCE_SECONDS * 1000);
    const answer = await fetch(location.href, { method: "HEAD", signal }).catch(() => null);
    if (!answer?.headers.has(RELEASE_HEADER)) return;
    if (!isInUse) location.reload();
    for (const notice of all(".outage")) notice.hidden = true;
  }
  setInterval(check, RETRY_MS);
  addEventListener("online", check);
}
