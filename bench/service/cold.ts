import { inNewIsolate } from "../workerd.js";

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
export function timeColdVerify(state: string, body: string): Promise<number> {
  return inNewIsolate(state, STOPWATCH, async (miniflare) => {
    const response = await miniflare.dispatchFetch("http://localhost/v1/verify", { method: "POST", body });
    const { ms, verdict } = (await response.json()) as { ms: number; verdict: { result?: string } };
    if (verdict.result !== "won") throw new Error(`The longest log did not win: ${JSON.stringify(verdict)}`);
    return ms;
  });
}
