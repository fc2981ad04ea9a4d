import { plural } from "../plural.js";

export const count = /* @__PURE__ */ plural("en");

export const moves = (n: number): string => count(n, { one: "# move", other: "# moves" });

export const wins = (n: number): string => count(n, { one: "# win", other: "# wins" });

export const players = (n: number): string => count(n, { one: "# player", other: "# players" });

export const members = (n: number): string => count(n, { one: "# member", other: "# members" });

export const list = (parts: string[]): string => new Intl.ListFormat("en-GB").format(parts);
