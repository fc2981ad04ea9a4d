import { useEffect, useRef, useState } from "hono/jsx/dom";
import { ApiError, type Client, createClient } from "../../../client/index.js";
import type { Text } from "../../text/formats.js";

export const clientAs = (player: string | null): Client => createClient(location.origin, { player });

export const isRefusal = (error: unknown, code: string): boolean =>
  error instanceof ApiError && error.code === code;

/** Why a request failed: by its code, first among `special`, or else in general words. */
export function explain(
  { leagues, player }: Text,
  error: unknown,
  special: Record<string, string> = {},
): string {
  const refusals: Record<string, string | undefined> = {
    ...leagues.refusals,
    ...leagues.ownerRefusals,
    ...special,
  };
  return (error instanceof ApiError && refusals[error.code]) || player.failed;
}

export interface Answer<Value> {
  /** The latest that came. It stays while another is awaited, and if that one fails. */
  value?: Value;
  error?: unknown;
}

/** Asks at first, and again whenever one of the `causes` has changed. */
export function useAnswer<Value>(ask: () => Promise<Value>, causes: unknown[]): Answer<Value> {
  const [answer, setAnswer] = useState<Answer<Value>>({});
  useEffect(() => {
    let isLatest = true;
    ask().then(
      (value) => isLatest && setAnswer({ value }),
      (error) => isLatest && setAnswer(({ value }) => ({ value, error })),
    );
    return () => {
      isLatest = false;
    };
  }, causes);
  return answer;
}

export interface Action {
  /** For a live region: that work is under way, what it reported, or why it failed. */
  status: string;
  /**
   * Does nothing while earlier work is under way, so that a second click repeats nothing.
   * @param special this work's own words for some refusals, by their codes.
   */
  run(work: () => Promise<string>, special?: Record<string, string>): Promise<void>;
}

export function useAction(text: Text): Action {
  const [status, setStatus] = useState("");
  const isBusy = useRef(false);
  async function run(work: () => Promise<string>, special?: Record<string, string>): Promise<void> {
    if (isBusy.current) return;
    isBusy.current = true;
    setStatus(text.player.waiting);
    setStatus(await work().catch((error) => explain(text, error, special)));
    isBusy.current = false;
  }
  return { status, run };
}
