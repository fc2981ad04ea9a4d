import { html } from "hono/html";
import type { DealSummary } from "../client/index.js";
import { addDays } from "../engine/calendar.js";
import { parseVariant } from "../engine/index.js";
import { utcToday } from "./dates.js";
import { dealTitle, goalOf } from "./parts/facts.js";
import { dealPath } from "./paths.js";
import { SITE_NAME } from "./text/index.js";
import type { Visit } from "./visit.js";

const DAYS = 7;

const midnightOf = (date: string | null): string => `${date}T00:00:00Z`;

/** An id names no host, so that a reader shows nothing twice when the site moves or has a second address. */
const idOf = (...parts: (string | number | null)[]): string => `urn:daily-solitaire:${parts.join(":")}`;

/** A week of dailies in Atom, newest first. Each appears when its date begins in UTC. */
export async function atomFeed(visit: Visit): Promise<string> {
  const { url, lang, text, api, link } = visit;
  const asked = url.searchParams.get("variant");
  const variant = asked ? parseVariant(asked) : undefined;
  const today = utcToday();
  const { deals } = await api.dailies({ variants: "all", from: addDays(today, 1 - DAYS) });
  const listed = deals
    .filter((deal) => String(deal.date) <= today && (!variant || deal.variant === variant))
    .sort((a, b) => String(b.date).localeCompare(String(a.date)));
  const self = url.origin + link(url.pathname, { variant });

  // HTML's escapes are XML's too.
  return String(html`<?xml version="1.0" encoding="utf-8"?>
<feed xmlns="http://www.w3.org/2005/Atom" xml:lang="${lang}">
  <id>${idOf("feed", variant ?? "all", lang)}</id>
  <title>${SITE_NAME}: ${variant ? text.variants[variant] : text.feed.title}</title>
  <subtitle>${text.today.description}</subtitle>
  <updated>${midnightOf(today)}</updated>
  <author><name>${SITE_NAME}</name></author>
  <icon>${url.origin}/site/icon-192.png</icon>
  <link rel="self" type="application/atom+xml" href="${self}"/>
  <link rel="alternate" type="text/html" href="${url.origin + link("/")}"/>${listed.map((deal) => entryOf(visit, deal))}
</feed>
`);
}

function entryOf({ url, text, link }: Visit, deal: DealSummary): unknown {
  const facts = [goalOf(text, deal), deal.difficulty && text.difficulties[deal.difficulty]].filter(Boolean);
  return html`
  <entry>
    <id>${idOf(deal.variant, deal.date, deal.seed)}</id>
    <title>${dealTitle(text, deal)}</title>
    <updated>${midnightOf(deal.date)}</updated>
    <link rel="alternate" type="text/html" href="${url.origin + link(dealPath(deal))}"/>
    <category term="${deal.variant}" label="${text.variants[deal.variant]}"/>
    <summary>${facts.join(" · ")}. ${text.feed.invitation}</summary>
  </entry>`;
}
