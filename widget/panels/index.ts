import type { Move } from "../../engine/index.js";
import type { Panel } from "../overlays.js";
import type { Session } from "../state/session.js";
import type { Table } from "../table.js";
import { leaderboard } from "./leaderboard.js";
import { menu } from "./menu.js";
import { Picker } from "./picker.js";
import { PlayerPanel } from "./player.js";
import { Playback } from "./replay.js";
import { Results } from "./results.js";
import { rules } from "./rules.js";
import { styles } from "./styles.js";

export { offers } from "./offers.js";

const PANELS = {
  menu,
  rules,
  leaderboard,
  picker: (table: Table): Panel => new Picker(table),
  player: (table: Table): Panel => new PlayerPanel(table),
  results: (table: Table): Panel => new Results(table),
};

export type PanelName = keyof typeof PANELS;

export function openPanel(table: Table, name: PanelName): void {
  // The win may have been undone while this part was loading.
  if (name === "results" && table.playable?.result !== "won") return;
  table.host.addStyles(styles);
  table.overlays.close();
  table.overlays.panel = PANELS[name](table);
}

/** Returns false if the deal that the moves belong to has left the table. */
export function openReplay(table: Table, session: Session | null, moves: readonly Move[]): boolean {
  if (!session || session !== table.session) return false;
  table.host.addStyles(styles);
  table.clearDesk();
  table.overlays.replay = new Playback(table, session, moves.slice());
  table.syncClock();
  return true;
}
