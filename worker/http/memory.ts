import { BoundedCache } from "../bounded-cache.js";
import type { Bindings } from "../env.js";
import { cacheUntil, sendTagged, type Tagged } from "./caching.js";
import { COMMON_HEADERS } from "./envelope.js";

export type Answer = (
  request: Request,
  env: Bindings,
  context: ExecutionContext,
) => Response | Promise<Response>;

type Remembered = Tagged & { until: number };

/** Most answers have 1 KB. The largest, a page of 100 deals, has about 13 KB. */
const CAPACITY = 512;

/** An isolate's one cache: public answers, by their path and query. */
export class Memory {
  private readonly answers = new BoundedCache<Remembered>(CAPACITY);

  recall(path: string, now: number): Remembered | undefined {
    const known = this.answers.get(path);
    return known && now < known.until ? known : undefined;
  }

  keep(path: string, answer: Tagged, until: number): Remembered {
    return this.answers.set(path, { ...answer, until });
  }
}

/** Quicker than parsing the URL. The first slash after "https://" begins the path. */
const pathOf = ({ url }: Request): string => url.slice(url.indexOf("/", "https://".length));

/**
 * Repeats a public answer from memory for as long as its own Cache-Control allows. That spares the most
 * frequent requests their routing and validation, and the library's lists their queries.
 */
export function remembering(answer: Answer, memory: Memory): Answer {
  const answerAndKeep: Answer = async (request, env, context) => {
    const askedAt = Date.now();
    const response = await answer(request, env, context);
    const [, seconds] = /^public, max-age=(\d+)$/.exec(response.headers.get("Cache-Control") ?? "") ?? [];
    const etag = response.headers.get("ETag");
    if (!seconds || !etag || response.status !== 200) return response;
    const json = await response.text();
    memory.keep(pathOf(request), { json, etag }, askedAt + Number(seconds) * 1000);
    return new Response(json, response);
  };

  return (request, env, context) => {
    if (request.method !== "GET") return answer(request, env, context);
    const known = memory.recall(pathOf(request), Date.now());
    if (!known) return answerAndKeep(request, env, context);
    return sendTagged(request, known, cacheUntil(known.until), {
      ...COMMON_HEADERS,
      "X-Request-Id": crypto.randomUUID(),
    });
  };
}
