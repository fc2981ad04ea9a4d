// Miniflare's own `getD1Database` blocks on a thread for each `prepare`, and on a busy machine now and then loses the
// answer. So a whole batch goes to a small Worker as one request.
import type { Miniflare } from "miniflare";

export type LocalD1 = Awaited<ReturnType<Miniflare["getD1Database"]>>;

export const BATCH_RUNNER = `export default {
  async fetch(request, { DB }) {
    const statements = (await request.json()).map(({ sql, values }) => DB.prepare(sql).bind(...values));
    return DB.batch(statements).then((results) => Response.json(results), (error) => new Response(error.message, { status: 500 }));
  },
};`;

/** The database of a Miniflare that runs {@link BATCH_RUNNER}, with as much of D1's interface as this project uses. */
export function localD1(miniflare: Miniflare): LocalD1 {
  async function batch(statements: object[]): Promise<{ results: object[] }[]> {
    const body = JSON.stringify(statements);
    const response = await miniflare.dispatchFetch("http://localhost", { method: "POST", body });
    if (!response.ok) throw new Error(await response.text());
    return (await response.json()) as { results: object[] }[];
  }

  function prepare(sql: string, values: unknown[] = []): object {
    const run = async () => (await batch([{ sql, values }]))[0];
    const raw = async () => (await run()).results.map(Object.values);
    return { sql, values, run, all: run, raw, bind: (...bound: unknown[]) => prepare(sql, bound) };
  }

  return { prepare, batch } as unknown as LocalD1;
}
