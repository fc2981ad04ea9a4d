/** The mean of a measure over players who are numbered from 0. */
export function meanOver(players: number, measure: (player: number) => number): number {
  let sum = 0;
  for (let player = 0; player < players; player++) sum += measure(player);
  return sum / players;
}
