import { createSite } from "../site/index.js";
import { createApi } from "./api.js";
import type { Bindings } from "./env.js";
import { Memory, remembering } from "./http/memory.js";
import { warmUp } from "./warm-up.js";

const API_URL = /^\w+:\/\/[^/]+\/v1(?:[/?]|$)/;

const memory = new Memory();
const api = createApi(console, memory);
await warmUp(api);
const answerApi = remembering(api.fetch, memory);
const site = createSite((request, c) => answerApi(request, c.env, c.executionCtx as ExecutionContext));

export default {
  fetch: (request, env, context) =>
    (API_URL.test(request.url) ? answerApi : site.fetch)(request, env, context),
} satisfies ExportedHandler<Bindings>;
