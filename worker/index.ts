import { createApi } from "./api.js";
import type { Bindings } from "./env.js";

const api = createApi();

export default { fetch: api.fetch } satisfies ExportedHandler<Bindings>;
