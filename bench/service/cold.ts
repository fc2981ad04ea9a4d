import { inNewIsolate } from "../workerd.js";

/** Stops while the Worker waits for D1 or a limiter, as Cloudflare's count of CPU time does. */
const STOPWATCH = `
  import worker from "./index.js";

  // The local runtime compiles its formatter for terminals on the first line, which is no work of the Worker.
  console.log = () => {};

  let waited = 0;
  async function untimed(answer) {
    const start = performance.now();
    return answer.finally(() => (waited += performance.now() - start));
  }

  const watched = (d1) => ({
    batch: (statements) => untimed(d1.batch(statements.map(({ bound }) => bound))),
    prepare: (sql) => ({
      bind(...values) {
        const bound = d1.prepare(sql).bind(...values);
        return { bound, raw: () => untimed(bound.raw()), run: () => untimed(bound.run()) };
      },
    }),
  });

  export default {
    async fetch(request, env) {
      const limiter = { limit: (key) => untimed(env.WRITE_LIMIT.limit(key)) };
      const bindings = { DB: watched(env.DB), WRITE_LIMIT: limiter };
      const inner = new Request(request.url, { method: "POST", headers: request.headers, body: await request.arrayBuffer() });
      const later = [];
      const start = performance.now();
      const answer = await (await worker.fetch(inner, bindings, { waitUntil: (step) => later.push(step) })).json();
      await Promise.all(later);
      return Response.json({ ms: performance.now() - start - waited, answer });
    },
  };`;

/** The milliseconds of work that a new workerd does for its very first request, a new player's won game. */
export function timeColdPost(state: string, path: string, game: object): Promise<number> {
  return inNewIsolate(state, STOPWATCH, async (miniflare) => {
    const response = await miniflare.dispatchFetch(`http://localhost/v1/${path}`, {
      method: "POST",
      headers: { Authorization: `Bearer ${crypto.randomUUID()}` },
      body: JSON.stringify(game),
    });
    const { ms, answer } = (await response.json()) as {
      ms: number;
      answer: { result?: string; id?: string };
    };
    if (answer.result !== "won" && !answer.id)
      throw new Error(`The game was not taken: ${JSON.stringify(answer)}`);
    return ms;
  });
}
