import { ApiError, type Client, createClient } from "../../client/index.js";
import { storedPlayer } from "../../widget/state/player.js";

export const all = <T extends HTMLElement>(selector: string, root: ParentNode = document): T[] => [
  ...root.querySelectorAll<T>(selector),
];

export function one<T extends HTMLElement>(selector: string, root: ParentNode = document): T {
  const element = root.querySelector<T>(selector);
  if (!element) throw new Error(`The page has no ${selector}.`);
  return element;
}

/** Null for a visitor who has won nothing yet, which costs no request, and when the API fails. */
export async function askAsPlayer<T>(ask: (client: Client) => Promise<T>): Promise<T | null> {
  const player = storedPlayer(location.origin);
  try {
    return player ? await ask(createClient(location.origin, { player })) : null;
  } catch (error) {
    if (error instanceof ApiError) return null;
    throw error;
  }
}
