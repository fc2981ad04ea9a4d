import { rounded } from "./report.js";

export type Row = Record<string, string | number>;

export const range = (first: number, length: number): number[] =>
  Array.from({ length }, (_, index) => first + index);

/** Below the seeds that tuning draws, and above those that tests and experiments use. */
export const unseenSeeds = (count: number): number[] => range(500_001, count);

export const share = (count: number, total: number): string =>
  `${count} of ${total} (${rounded((100 * count) / total)}%)`;

/** Processor time, which other programs on the machine hardly change. */
export function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}
