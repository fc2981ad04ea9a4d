import { useRef, useState } from "hono/jsx/dom";
import { ApiError } from "../../../client/index.js";

export interface Task {
  /** For a live region: that work is under way, what it reported, or why it failed. */
  status: string;
  /** Does nothing while earlier work is under way, so that a second click repeats nothing. */
  run(work: () => Promise<unknown>): Promise<void>;
}

export function useTask(): Task {
  const [status, setStatus] = useState("");
  const isBusy = useRef(false);
  async function run(work: () => Promise<unknown>): Promise<void> {
    if (isBusy.current) return;
    isBusy.current = true;
    setStatus("Working…");
    const report = await work().catch(explain);
    setStatus(typeof report === "string" ? report : "");
    isBusy.current = false;
  }
  return { status, run };
}

export function explain(error: Error): string {
  if (!(error instanceof ApiError)) return error.message;
  if (error.code === "unauthorized") return "That is not the admin secret.";
  if (error.code === "network-error") return "The service cannot be reached.";
  if (error.code === "rate-limited") return "Too many tries from this address. Wait a minute.";
  return error.message;
}

/** Takes a form's submit event from the browser, and gives its fields. */
export function fieldsOf(event: Event): Record<string, string> {
  event.preventDefault();
  return Object.fromEntries(new FormData(event.target as HTMLFormElement)) as Record<string, string>;
}
