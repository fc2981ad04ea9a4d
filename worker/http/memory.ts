import { BoundedCache } from "../bounded-cache.js";
import type { Bindings } from "../env.js";
import { cacheUntil } from "./caching.js";

type Answer = (request: Request, env: Bindings, context: ExecutionContext) => Response | Promise<Response>;

interface Remembered {
  body: string;
  headers: Record<string, string>;
  until: number;
}

/** The largest answer, a page of 100 deals, has about 12 KB. */
const CAPACITY = 256;

/**
 * Repeats a public answer from memory for as long as its own Cache-Control allows. That spares the most
 * frequent requests their routing and validation, and the library's lists their queries.
 */
export function remembering(answer: Answer): Answer {
  const memory = new BoundedCache<Remembered>(CAPACITY);

  const answerAndKeep: Answer = async (request, env, context) => {
    const askedAt = Date.now();
    const response = await answer(request, env, context);
    const [, seconds] = /^public, max-age=(\d+)$/.exec(response.headers.get("Cache-Control") ?? "") ?? [];
    if (!seconds) return response;
    const [body, headers] = [await response.text(), Object.fromEntries(response.headers)];
    memory.set(request.url, { body, headers, until: askedAt + Number(seconds) * 1000 });
    return new Response(body, response);
  };

  return (request, env, context) => {
    if (request.method !== "GET" || request.headers.has("If-None-Match"))
      return answer(request, env, context);
    const known = memory.get(request.url);
    if (!known || Date.now() >= known.until) return answerAndKeep(request, env, context);
    const fresh = { "cache-control": cacheUntil(known.until), "x-request-id": crypto.randomUUID() };
    return new Response(known.body, { headers: { ...known.headers, ...fresh } });
  };
}
