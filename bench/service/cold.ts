import { join } from "node:path";
import { readSettings, startMiniflare, WORKER_FOLDER } from "../../cli/service/miniflare.js";

/** Times the Worker from inside its isolate. Unlike Cloudflare's, the local clock runs during CPU work. */
const STOPWATCH = `
  import worker from "./index.js";
  export default {
    async fetch(request, env, context) {
      const inner = new Request(request.url, { method: "POST", body: await request.arrayBuffer() });
      const start = performance.now();
      const verdict = await (await worker.fetch(inner, env, context)).json();
      return Response.json({ ms: performance.now() - start, verdict });
    },
  };`;

/** The milliseconds that a new workerd takes over its very first request, which verifies `body`. */
export async function timeColdVerify(state: string, body: string): Promise<number> {
  const { compatibilityDate, ratelimits } = readSettings();
  const miniflare = await startMiniflare(state, {
    compatibilityDate,
    ratelimits,
    modulesRoot: WORKER_FOLDER,
    modules: [
      { type: "ESModule", path: join(WORKER_FOLDER, "stopwatch.js"), contents: STOPWATCH },
      { type: "ESModule", path: join(WORKER_FOLDER, "index.js") },
    ],
  });
  try {
    const response = await miniflare.dispatchFetch("http://localhost/v1/verify", { method: "POST", body });
    const { ms, verdict } = (await response.json()) as { ms: number; verdict: { result?: string } };
    if (verdict.result !== "won") throw new Error(`The longest log did not win: ${JSON.stringify(verdict)}`);
    return ms;
  } finally {
    await miniflare.dispose();
  }
}
