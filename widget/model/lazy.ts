import { importer } from "./import-again.js";
import type { Clock } from "./platform.js";

const RETRY_MS = 15_000;

/** A module that is loaded when there is work for it. The work waits, however long that takes. */
export class Lazy<Module> {
  module: Module | null = null;
  /** Whether the last attempt to load it has failed. */
  isMissing = false;
  readonly #load: () => Promise<Module>;
  readonly #clock: Clock;
  readonly #waiting = new Set<(module: Module) => void>();
  #cancelRetry?: () => void;

  constructor(load: () => Promise<Module>, clock: Clock) {
    this.#load = importer(load);
    this.#clock = clock;
  }

  /** Runs the work at once if the module is here. The same function waits only once. */
  use(work: (module: Module) => void): void {
    this.#waiting.add(work);
    if (this.module) this.#run(this.module);
    else this.#fetch();
  }

  #fetch(): void {
    this.#load().then(
      (module) => this.#run(module),
      () => {
        this.isMissing = true;
        this.#cancelRetry?.();
        this.#cancelRetry = this.#clock.after(RETRY_MS, () => this.#fetch());
      },
    );
  }

  #run(module: Module): void {
    this.module = module;
    this.isMissing = false;
    for (const work of this.#waiting) {
      this.#waiting.delete(work);
      work(module);
    }
  }
}
