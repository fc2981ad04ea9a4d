// These keys are stored, so the way in which each is made can never change.
import type { Variant } from "../engine/index.js";

interface PlayedGame {
  player: string | null;
  variant: Variant;
  seed: number;
  /** The canonical log. */
  moves: string;
}

/** The first 128 bits of a SHA-256, in hexadecimal. */
export async function digest(...parts: (string | number | null)[]): Promise<string> {
  const hash = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(JSON.stringify(parts)));
  return Array.from(new Uint8Array(hash, 0, 16), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export const playerId = (secret: string): Promise<string> => digest("player", secret);

export const winId = (win: PlayedGame & { date: string | null }): Promise<string> =>
  digest("win", win.player, win.variant, win.seed, win.date, win.moves);

/** Without the date, or a removed win could return on its seed's board once the daily has closed. */
export const winTombstone = (win: PlayedGame): Promise<string> =>
  digest("removed win", win.player, win.variant, win.seed, win.moves);

/** Blind to letter case, spacing and invisible characters. */
export function nameTombstone(player: string, name: string): Promise<string> {
  const folded = name.normalize("NFKC").toLowerCase();
  return digest("removed name", player, folded.replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, ""));
}

export const boardId = (variant: Variant, dateOrSeed: string | number): string => `${variant}/${dateOrSeed}`;
