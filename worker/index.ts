import { createSite } from "../site/index.js";
import { createApi } from "./api.js";
import type { Bindings } from "./env.js";
import { remembering } from "./http/memory.js";
import { warmUp } from "./warm-up.js";

const API_URL = /^\w+:\/\/[^/]+\/v1(?:[/?]|$)/;

const api = createApi();
await warmUp(api);
const answerApi = remembering(api.fetch);
const site = createSite((request, c) => api.fetch(request, c.env, c.executionCtx));

export default {
  fetch: (request, env, context) =>
    (API_URL.test(request.url) ? answerApi : site.fetch)(request, env, context),
} satisfies ExportedHandler<Bindings>;
