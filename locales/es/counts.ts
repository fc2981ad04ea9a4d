import { plural } from "../plural.js";

export const count = /* @__PURE__ */ plural("es");

export const moves = (n: number): string => count(n, { one: "# jugada", other: "# jugadas" });

export const wins = (n: number): string => count(n, { one: "# victoria", other: "# victorias" });

export const players = (n: number): string => count(n, { one: "# jugador", other: "# jugadores" });

export const members = (n: number): string => count(n, { one: "# miembro", other: "# miembros" });

export const list = (parts: string[]): string => new Intl.ListFormat("es").format(parts);
