import type { Move } from "../../engine/index.js";
import type { PanelName, TableContext } from "../controller/context.js";
import type { Panel } from "../controller/overlays.js";
import { leagueStyles } from "../leagues/styles.js";
import { Details } from "./details.js";
import { OpenBoard } from "./leaderboard.js";
import { menu } from "./menu.js";
import { Picker } from "./picker.js";
import { pickerStyles } from "./picker-styles.js";
import { PlayerPanel } from "./player.js";
import { Playback } from "./replay.js";
import { Results } from "./results.js";
import { resultsStyles } from "./results-styles.js";
import { rules } from "./rules.js";
import { settings } from "./settings.js";
import { styles } from "./styles.js";

const isWon = ({ model }: TableContext): boolean => model.current?.game.result === "won";

const PANELS: Record<PanelName, (table: TableContext) => Panel | null> = {
  menu,
  rules,
  settings,
  picker: (table) => new Picker(table),
  player: (table) => new PlayerPanel(table),
  leaderboard: (table) => table.model.current && new OpenBoard(table, table.model.current.deal),
  results: (table) => (isWon(table) ? new Results(table) : null),
  details: (table) => (isWon(table) ? new Details(table) : null),
};

export function openPanel(table: TableContext, name: PanelName): void {
  for (const sheet of [styles, pickerStyles, resultsStyles, leagueStyles]) table.addStyles(sheet);
  table.overlays.open({ panel: PANELS[name](table) });
}

export function openReplay(table: TableContext, moves: readonly Move[]): boolean {
  const { current } = table.model;
  if (!current) return false;
  table.addStyles(styles);
  table.notices.show(null);
  table.overlays.open({ replay: new Playback(table, current, moves.slice()) });
  return true;
}
