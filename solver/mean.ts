export const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

/** The mean of a measure over players who are numbered from 0. */
export const meanOver = (players: number, measure: (player: number) => number): number =>
  mean(Array.from({ length: players }, (_, player) => measure(player)));
