import type { Merge } from "./buffered-storage.js";
import { mergeSaves } from "./saves.js";
import { mergeOwnPlayers } from "./secrets.js";
import { parseRecord } from "./store.js";
import { mergeWins } from "./wins.js";

/** By the kind of record, which starts its key. */
const RULES: Record<string, (mine: object, theirs: object, key: string) => object> = {
  game: mergeSaves,
  player: mergeOwnPlayers,
  win: mergeWins,
};

/** For a kind without a rule, such as a preference, the later write stands. */
export const mergeRecords: Merge = (key, mine, theirs) => {
  const rule = RULES[key.split(":")[0]];
  return rule ? JSON.stringify(rule(parseRecord(mine), parseRecord(theirs), key)) : mine;
};
