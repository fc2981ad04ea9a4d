import type { Move } from "../../engine/index.js";
import type { Panel, Replay } from "../overlays.js";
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

const PANELS = {
  menu,
  rules,
  leaderboard,
  picker: (table: Table): Panel => new Picker(table),
  player: (table: Table): Panel => new PlayerPanel(table),
  results: (table: Table): Panel => new Results(table),
};

export type PanelName = keyof typeof PANELS;

export function createPanel(table: Table, name: PanelName): Panel {
  adoptStyles(table);
  return PANELS[name](table);
}

export function createReplay(table: Table, session: Session, moves: readonly Move[]): Replay {
  adoptStyles(table);
  return new Playback(table, session, moves.slice());
}

function adoptStyles({ host: { shadowRoot } }: Table): void {
  const sheet = styles.styleSheet;
  if (sheet && shadowRoot && !shadowRoot.adoptedStyleSheets.includes(sheet))
    shadowRoot.adoptedStyleSheets.push(sheet);
}
