import { importPart, type Parts } from "./parts.js";
import type { Table } from "./table.js";

/** Fetches a table's lazy parts. */
export class Loader {
  readonly loaded: Partial<Parts> = {};

  constructor(private readonly table: Table) {}

  async fetch<Name extends keyof Parts>(name: Name): Promise<Parts[Name]> {
    const part = await importPart[name]();
    this.loaded[name] = part;
    this.table.changed();
    return part;
  }

  /** Once play has begun, fetches what a win needs, in case the network or this release is gone by then. */
  prefetch(): void {
    if (this.loaded.panels) return;
    void Promise.allSettled([
      this.fetch("panels"),
      this.fetch("courier").then((courier) => courier.tidy(this.table.store)),
    ]);
  }
}
