export { type AdminClient, type AdminOptions, createAdminClient } from "./admin.js";
export { type Client, createClient } from "./client.js";
export { ApiError, type ApiErrorCode } from "./error.js";
export { type PeriodKind, parsePeriod, periodOf } from "./periods.js";
export type { CallOptions, ClientOptions } from "./transport.js";
export type * from "./types.js";
