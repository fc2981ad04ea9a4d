export const figure = (number: number): string => number.toLocaleString("en");

/** @example counted(1200, "win") // "1,200 wins" */
export const counted = (count: number, noun: string): string =>
  `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;

/** In UTC, like the days of the cap. */
export const moment = (timestamp: string): string => `${timestamp.slice(0, 16).replace("T", " ")} UTC`;

/** Enough of an id to tell players apart. Those of one signed league differ only towards the end. */
export const playerTag = (id: string): string => id.slice(-8);
