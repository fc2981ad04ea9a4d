export { type CallOptions, type Client, type ClientOptions, createClient } from "./client.js";
export { ApiError, type ApiErrorCode } from "./error.js";
export type * from "./types.js";
