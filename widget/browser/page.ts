import { dealOfLink } from "../device/deal-link.js";
import type { DealRequest } from "../device/deals.js";

const TICK_MS = 1000;

export interface PageListener {
  /** The network is back, or the page has been asleep. */
  wake(): void;
  tick(): void;
  /** The page's language has changed. */
  translate(): void;
}

/** Ties a table to the page around it until the signal aborts, after which nothing of this is left running. */
export function watchPage(page: Document, listener: PageListener, signal: AbortSignal): void {
  page.addEventListener("visibilitychange", () => page.hidden || listener.wake(), { signal });
  addEventListener("online", () => listener.wake(), { signal });
  const language = new MutationObserver(() => listener.translate());
  language.observe(page.documentElement, { attributeFilter: ["lang"] });
  const ticker = setInterval(() => listener.tick(), TICK_MS);
  signal.addEventListener("abort", () => {
    language.disconnect();
    clearInterval(ticker);
  });
}

/** The nearest `lang` on or around an element, through any shadow roots. */
export function languageOf(element: Element): string {
  const marked = element.closest('[lang]:not([lang=""])');
  const { host } = element.getRootNode() as Partial<ShadowRoot>;
  return marked?.getAttribute("lang") ?? (host?.tagName ? languageOf(host) : "");
}

/** The deal that the page's address names, for one of its tables: the first of that variant, or else the first. */
export function linkedDealOf(table: HTMLElement & { variant: string }): DealRequest | null {
  const request = dealOfLink(location.search);
  if (!request) return null;
  const tables = [...(table.getRootNode() as ParentNode).querySelectorAll<typeof table>("solitaire-table")];
  return table === (tables.find(({ variant }) => variant === request.variant) ?? tables[0]) ? request : null;
}

/** Settles once the page's own scripts have run, module scripts too, and so have added their listeners. */
export function pageScripts(): Promise<unknown> | undefined {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (document.readyState === "complete" || navigation?.domContentLoadedEventStart !== 0) return undefined;
  return new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
}

export function absoluteUrl(url: string | null): URL | null {
  const absolute = url && URL.canParse(url, document.baseURI) ? new URL(url, document.baseURI) : null;
  return absolute?.protocol.startsWith("http") ? absolute : null;
}
