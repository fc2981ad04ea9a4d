import type { Table } from "./table.js";

const TICK_MS = 1000;

/** Ties a table to the page around it until the signal aborts, after which nothing of it is left running. */
export function watchPage(table: Table, signal: AbortSignal): void {
  const sync = (): void => {
    table.syncClock();
    table.recorder.sync();
  };
  document.addEventListener("visibilitychange", sync, { signal });
  window.addEventListener("online", sync, { signal });
  window.addEventListener("pagehide", () => table.session?.saveTime(), { signal });

  const language = new MutationObserver(() => table.changed());
  language.observe(document.documentElement, { attributeFilter: ["lang"] });
  const ticker = setInterval(() => table.session?.clock.running && table.changed(), TICK_MS);

  signal.addEventListener("abort", () => {
    language.disconnect();
    clearInterval(ticker);
    table.overlays.replay?.pause();
    table.newWork();
    sync();
  });
  sync();
}
