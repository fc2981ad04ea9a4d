import type { FC } from "hono/jsx";
import { useRef, useState } from "hono/jsx/dom";
import { ApiError } from "../../../client/index.js";

export interface Task {
  /** For a live region: that work is under way, what it reported, or why it failed. */
  status: string;
  /** Does the latest work again, if it failed for want of an answer. */
  retry: (() => void) | null;
  /** Does nothing while earlier work is under way, so that a second click repeats nothing. */
  run(work: () => Promise<unknown>): Promise<void>;
}

export function useTask(): Task {
  const [outcome, setOutcome] = useState<Omit<Task, "run">>({ status: "", retry: null });
  const isBusy = useRef(false);
  async function run(work: () => Promise<unknown>): Promise<void> {
    if (isBusy.current) return;
    isBusy.current = true;
    setOutcome({ status: "Working…", retry: null });
    try {
      const report = await work();
      setOutcome({ status: typeof report === "string" ? report : "", retry: null });
    } catch (error) {
      const isUnanswered = error instanceof ApiError && error.code === "network-error";
      setOutcome({ status: explain(error as Error), retry: isUnanswered ? () => run(work) : null });
    }
    isBusy.current = false;
  }
  return { ...outcome, run };
}

export const Status: FC<{ task: Task }> = ({ task: { status, retry } }) => (
  <div class="status">
    <p role="status">{status}</p>
    {retry && (
      <button type="button" class="button" onClick={retry}>
        Try again
      </button>
    )}
  </div>
);

export function explain(error: Error): string {
  if (!(error instanceof ApiError)) return error.message;
  if (error.code === "unauthorized") return "That is not the admin secret.";
  if (error.code === "network-error") return "No answer came from the service.";
  if (error.code === "changed")
    return "A name has changed since it was shown, so nothing was done. Refresh the list.";
  if (error.code === "rate-limited") return "Too many tries from this address. Wait a minute.";
  return error.message;
}

/** Takes a form's submit event from the browser, and gives its fields. */
export function fieldsOf(event: Event): Record<string, string> {
  event.preventDefault();
  return Object.fromEntries(new FormData(event.target as HTMLFormElement)) as Record<string, string>;
}
