import { useState } from "hono/jsx/dom";
import { ApiError } from "../../../client/index.js";
import type { Text } from "../../text/formats.js";

/** Runs a request, and keeps a line that says how it has gone. */
export function useOutcome({
  player: words,
}: Text): [outcome: string, attempt: (task: () => Promise<string>) => Promise<void>] {
  const [outcome, setOutcome] = useState("");
  const attempt = async (task: () => Promise<string>): Promise<void> => {
    setOutcome(words.waiting);
    try {
      setOutcome(await task());
    } catch (error) {
      const refusals: Record<string, string | undefined> = words.refusals;
      setOutcome((error instanceof ApiError && refusals[error.code]) || words.failed);
    }
  };
  return [outcome, attempt];
}
