import type { Context } from "hono";
import { ApiError } from "../../client/index.js";
import { absenceOf } from "../missing.js";
import { Fan } from "../parts/cards.js";
import { render } from "../parts/layout.js";
import type { SiteEnv } from "../visit.js";

export function errorPage(error: Error, c: Context<SiteEnv>): Response | Promise<Response> {
  const { text, link } = c.var.visit;
  const absence = absenceOf(error);
  const [title, description] = text.errors[absence ?? "unavailable"];
  return render(
    c,
    {
      title,
      description,
      status: absence ? 404 : reportFailure(error, c),
      unlisted: true,
      cacheControl: "no-store",
    },
    <div class="apology">
      <Fan cards={absence ? ["4S", "back", "4H"] : ["back", "back", "back"]} spread={18} />
      <h1>{title}</h1>
      <p class="lead">{description}</p>
      <a class="button primary" href={link("/")}>
        {text.errors.home}
      </a>
    </div>,
  );
}

/** Passes on the API's advice to wait. The API logs its own failures, so only the site's are logged here. */
export function reportFailure(error: Error, c: Context): 500 | 503 {
  if (error instanceof ApiError && error.retryAfter) {
    c.header("Retry-After", String(error.retryAfter));
    return 503;
  }
  console.error(JSON.stringify({ level: "error", path: c.req.path, error: error.stack ?? error.message }));
  return 500;
}
