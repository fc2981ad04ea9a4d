// The player's totals and streak. The last answer is kept, so that they show at once, and without a network.
import type { Client, Player } from "../../client/index.js";
import { addDays } from "../../engine/calendar.js";
import { timeZone } from "../../widget/device/network.js";
import { today } from "./clock.js";
import { visitor, watchDevice } from "./device.js";
import { readNote, writeNote } from "./notes.js";

interface KeptRecord {
  secret: string | null;
  player: Player;
}

export async function fetchRecord(client: Client): Promise<Player> {
  const { secret } = visitor;
  const player = await client.me({ tz: timeZone() });
  if (secret === visitor.secret) writeNote("record", { secret, player } satisfies KeptRecord);
  return player;
}

/** A streak that has lapsed since the answer is over, as far as this device knows. */
export function keptRecord(): Player | null {
  const { secret, player } = readNote<KeptRecord>("record") ?? {};
  if (!player || secret !== visitor.secret) return null;
  return (player.lastDaily ?? "") < addDays(today(), -1) ? { ...player, currentStreak: 0 } : player;
}

/** Nothing of a player may stay once they are erased or replaced. */
export function dropOthersRecord(): void {
  const drop = (): unknown => keptRecord() ?? writeNote("record", null);
  watchDevice((isOnServer) => isOnServer && drop());
  drop();
}
