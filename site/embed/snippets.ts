import { declarationsOf, embedUrl, pictureOrigins, type TableOptions } from "./options.js";

export const SNIPPET_NAMES = ["script", "standings", "token", "iframe", "link", "csp", "css"] as const;

/** What a site's owner copies. Those that the options do not call for are empty. */
export type Snippets = Record<(typeof SNIPPET_NAMES)[number], string>;

export const FRAME_SIZE = { width: 800, height: 640 };

/** Stands where the host's server puts each reader's token. */
const TOKEN = "TOKEN";

const SIGNING = `import { sign } from "hono/jwt"; // or any JWT library

const exp = Math.floor(Date.now() / 1000) + 12 * 3600;
const token = await sign({ sub: reader.id, name: reader.name, exp }, LEAGUE_KEY, "HS256");`;

/** @param isSigned Whether the options' league is a signed one. */
export function snippetsOf(origin: string, options: TableOptions, isSigned = false): Snippets {
  const declarations = declarationsOf(options);
  const attributes = { ...options.attributes };
  if (isSigned) attributes.token = TOKEN;
  if (declarations.length > 0) attributes.style = declarations.join(" ");
  const script = element("script", { type: "module", src: `${origin}/widget.js` });
  const src = embedUrl(origin, options) + (isSigned ? `#token=${TOKEN}` : "");
  const isShared = "share-url" in attributes;
  // With this policy, some browsers tell the frame the whole address of its page, and so a shared link's deal.
  const referrer = isShared && { referrerpolicy: "no-referrer-when-downgrade" };
  return {
    script: `${script}\n${element("solitaire-table", attributes)}`,
    standings: attributes.league ? `${script}\n${standingsOf(attributes)}` : "",
    token: isSigned ? SIGNING : "",
    iframe: iframeOf(src, "Daily Solitaire", { ...FRAME_SIZE, width: "100%", ...referrer }),
    link: isShared ? linkForwarder(origin) : "",
    csp: policyOf(origin, pictureOrigins(options)),
    css: declarations.length > 0 ? `solitaire-table {\n  ${declarations.join("\n  ")}\n}` : "",
  };
}

function policyOf(origin: string, pictures: string[]): string {
  const sources = {
    "script-src": [origin],
    "connect-src": [origin],
    "img-src": pictures,
    "frame-src": [origin],
  };
  return Object.entries(sources)
    .filter(([, origins]) => origins.length > 0)
    .map(([directive, origins]) => `${directive} 'self' ${origins.join(" ")};`)
    .join("\n");
}

function standingsOf(table: TableOptions["attributes"]): string {
  const shared = ["league", "token", "login-url", "theme", "lang", "no-storage"].filter(
    (name) => name in table,
  );
  return element("solitaire-standings", Object.fromEntries(shared.map((name) => [name, table[name]])));
}

/** Passes a shared link's deal from the host's address to the frame's. */
const linkForwarder = (origin: string): string => `<script type="module">
  const deal = new URLSearchParams(location.search).get("solitaire");
  const frame = document.querySelector('iframe[src^="${origin}/embed"]');
  if (deal) frame.src = frame.src.replace("?", "?solitaire=" + encodeURIComponent(deal) + "&");
</script>`;

/** It has `frameborder` and no style, which a strict policy or a sanitiser would take away. */
export function iframeOf(src: string, title: string, attributes: Record<string, string | number>): string {
  const allow = "clipboard-write; fullscreen; web-share";
  return element("iframe", { src, title, ...attributes, frameborder: 0, allow });
}

function element(tag: string, attributes: Record<string, string | number>): string {
  const written = Object.entries(attributes).map(([name, value]) =>
    value === "" ? ` ${name}` : ` ${name}="${escapeHtml(String(value))}"`,
  );
  return `<${tag}${written.join("")}></${tag}>`;
}

const ENTITIES: Record<string, string> = { "&": "&amp;", '"': "&quot;", "<": "&lt;", ">": "&gt;" };

const escapeHtml = (text: string): string => text.replace(/[&"<>]/g, (character) => ENTITIES[character]);
