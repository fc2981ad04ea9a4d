import type { MiddlewareHandler } from "hono";

/** Whoever has a league's id can read it and join, so its addresses reach no search engine and no other page. */
export const keepPrivate: MiddlewareHandler = async (c, next) => {
  await next();
  c.header("Referrer-Policy", "no-referrer");
  c.header("X-Robots-Tag", "noindex, nofollow");
};
