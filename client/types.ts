// What the HTTP API sends and takes. These types import nothing from outside this folder, so that they stand
// alone when published; the Worker's schemas are checked against them at compile time.
export type * from "./types/admin.js";
export type * from "./types/deals.js";
export type * from "./types/leagues.js";
export type * from "./types/players.js";
export type * from "./types/problems.js";
export type * from "./types/service.js";
export type * from "./types/wins.js";
