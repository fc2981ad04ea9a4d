import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { lock } from "proper-lockfile";
import { unusableDatabase } from "./faults.js";

/** A holder renews its lock each second. One that was killed does not, and its lock runs out after this. */
const STALE_MS = 5000;
const RETRY_MS = 250;

/**
 * Holds a state folder until this process ends. Two workerd on one database would fail each other's writes.
 * Unlike a process id, the lock also means something after a reboot and between containers.
 */
export async function lockState(state: string): Promise<void> {
  try {
    mkdirSync(state, { recursive: true });
    await lock(state, {
      lockfilePath: join(state, "in-use.lock"),
      stale: STALE_MS,
      update: 1000,
      retries: { retries: (STALE_MS + 1500) / RETRY_MS, factor: 1, minTimeout: RETRY_MS },
      onCompromised() {
        console.error(`error: The state folder ${state} was removed, or taken over by another serve.`);
        process.exit(2);
      },
    });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ELOCKED") throw unusableDatabase(state, error);
    throw new Error(
      `The state folder ${state} is in use by another serve. Stop that one, or choose another with --state.`,
    );
  }
}
