import { Presets, SingleBar } from "cli-progress";

const LOG_INTERVAL_MS = 15_000;

/** A progress bar on standard error. Where that is no terminal, it prints a line now and then. */
export function startProgress(label: string, total: number): SingleBar {
  const bar = new SingleBar(
    {
      format: `${label} {bar} {value}/{total}, {eta_formatted} left`,
      stream: process.stderr,
      barsize: 24,
      etaBuffer: 100,
      clearOnComplete: true,
      noTTYOutput: true,
      notTTYSchedule: LOG_INTERVAL_MS,
    },
    Presets.shades_classic,
  );
  bar.start(total, 0);
  return bar;
}
