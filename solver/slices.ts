import type { Work } from "./task.js";

export interface Slicing {
  /** Cancels the work; the promise then rejects with the signal's reason. */
  signal?: AbortSignal;
  /** How long to work before letting other tasks run. */
  sliceMs?: number;
}

/** Does some work a few milliseconds at a time, so that it shares the thread. It needs no Web Worker. */
export async function inSlices<Result>(
  work: Work<Result>,
  { signal, sliceMs = 4 }: Slicing,
): Promise<Result> {
  for (;;) {
    // Before the first slice too: it is the slowest, and the caller's task may have been long already.
    await nextTask();
    signal?.throwIfAborted();
    const pauseAt = performance.now() + sliceMs;
    do {
      const next = work.next();
      if (next.done) return next.value;
    } while (performance.now() < pauseAt);
  }
}

/** A message comes at once, where browsers would delay a timer by 4 ms, or by a second in a hidden tab. */
function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}
