// These keys are stored, so the way in which each is made can never change.
import type { Variant } from "../engine/index.js";
import { readingsOf } from "./readings.js";

interface PlayedGame {
  player: string | null;
  variant: Variant;
  seed: number;
  /** The canonical log. */
  moves: string;
}

type Part = string | number | null;

const encode = (text: string): Uint8Array<ArrayBuffer> =>
  new TextEncoder().encode(text) as Uint8Array<ArrayBuffer>;

const hexOf = (bytes: Uint8Array): string =>
  Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");

/** The first 128 bits of a SHA-256, in hexadecimal. */
export async function digest(...parts: Part[]): Promise<string> {
  return hexOf(new Uint8Array(await crypto.subtle.digest("SHA-256", encode(JSON.stringify(parts))), 0, 16));
}

/** The first 128 bits of an HMAC-SHA-256, in hexadecimal. */
export async function signature(secret: string, ...parts: Part[]): Promise<string> {
  const key = await crypto.subtle.importKey("raw", encode(secret), { name: "HMAC", hash: "SHA-256" }, false, [
    "sign",
  ]);
  return hexOf(new Uint8Array(await crypto.subtle.sign("HMAC", key, encode(JSON.stringify(parts))), 0, 16));
}

export const randomHex = (bytes: number): string => hexOf(crypto.getRandomValues(new Uint8Array(bytes)));

export const playerId = (secret: string): Promise<string> => digest("player", secret);

export const winId = (win: PlayedGame & { date: string | null }): Promise<string> =>
  digest("win", win.player, win.variant, win.seed, win.date, win.moves);

/** Without the date, or a removed win could return on its seed's board once the daily has closed. */
export const winTombstone = (win: PlayedGame): Promise<string> =>
  digest("removed win", win.player, win.variant, win.seed, win.moves);

/** One for each way to read the name. Two names are alike if they have a tombstone in common. */
export const nameTombstones = (player: string, name: string): Promise<string[]> =>
  Promise.all(readingsOf(name).map((reading) => digest("removed name", player, reading)));

export const boardId = (variant: Variant, dateOrSeed: string | number): string => `${variant}/${dateOrSeed}`;

/** It begins with the league's id, so that purging the league finds its players with no further index. */
export const signedPlayerId = async (league: { id: string; salt: string }, sub: string): Promise<string> =>
  `${league.id}/${await digest("signed player", league.salt, sub)}`;

/** The signed league through which alone a player exists, if there is one. */
export const leagueOfPlayer = (player: string): string | null => /^(\w+)\//.exec(player)?.[1] ?? null;

/** For a league whose making may be asked for twice. */
export const requestedLeagueId = (owner: string, requestId: string): Promise<string> =>
  digest("league", owner, requestId);

export const memberId = (league: string, player: string): Promise<string> => digest("member", league, player);

export const memberTombstone = (league: string, member: string): string => `${league}/${member}`;

export const playerTombstone = (player: string): string => `${player}/barred`;

export const standingsId = (league: string, period: string): string => `${league}/${period}`;

/**
 * Which of 65,536 counters an address has on a date. Some 65,000 IPv4 addresses lead to each, so not even the
 * secret turns one back into an address. The secret keeps anyone from choosing whose counter to share.
 */
export const addressSlot = async (secret: string, date: string, address: string): Promise<number> =>
  Number.parseInt((await digest("address", secret, date, address)).slice(0, 4), 16);
