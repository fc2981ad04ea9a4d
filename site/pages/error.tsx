import type { Absence } from "../errors.js";
import { Fan } from "../parts/cards.js";
import type { Page } from "../parts/layout.js";
import type { Visit } from "../visit.js";

/** Says why there is no such page or, with no `absence`, that something has failed. */
export function errorPage({ text, link }: Visit, absence: Absence | null): Page {
  const [title, description] = text.errors[absence ?? "unavailable"];
  const content = (
    <div class="apology">
      <Fan cards={absence ? ["4S", "back", "4H"] : ["back", "back", "back"]} spread={18} />
      <h1>{title}</h1>
      <p class="lead">{description}</p>
      <a class="button primary" href={link("/")}>
        {text.errors.home}
      </a>
    </div>
  );
  return { title, description, unlisted: true, content };
}
