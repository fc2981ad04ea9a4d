import { plural } from "../plural.js";

export const count = /* @__PURE__ */ plural("de");

export const moves = (n: number): string => count(n, { one: "# Zug", other: "# Züge" });

export const inMoves = (n: number): string => count(n, { one: "# Zug", other: "# Zügen" });

export const withWins = (n: number): string => count(n, { one: "# Sieg", other: "# Siegen" });

export const players = (n: number): string => count(n, { one: "# Person", other: "# Personen" });

export const members = (n: number): string => count(n, { one: "# Mitglied", other: "# Mitglieder" });

export const list = (parts: string[]): string => new Intl.ListFormat("de").format(parts);
