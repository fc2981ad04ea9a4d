import { plural } from "../plural.js";

export const count = /* @__PURE__ */ plural("fr");

export const moves = (n: number): string => count(n, { one: "# coup", other: "# coups" });

export const wins = (n: number): string => count(n, { one: "# victoire", other: "# victoires" });

export const players = (n: number): string => count(n, { one: "# joueur", other: "# joueurs" });

export const members = (n: number): string => count(n, { one: "# membre", other: "# membres" });

export const list = (parts: string[]): string => new Intl.ListFormat("fr").format(parts);
