import type { Context } from "hono";
import { raw } from "hono/html";
import { embedHeaders } from "../headers.js";
import { oembedUrl } from "../paths.js";
import { SITE_NAME } from "../text/index.js";
import type { SiteEnv } from "../visit.js";
import { declarationsOf, parseOptions, pictureOrigins } from "./options.js";

const LAYOUT = "body { margin: 0; } h1 { position: absolute; margin: 0; clip-path: inset(50%); }";

/** A table and nothing else, for iframes. */
export async function embedPage(c: Context<SiteEnv>): Promise<Response> {
  const { url, lang, text } = c.var.visit;
  const options = parseOptions(url.searchParams);
  const style = `${LAYOUT} solitaire-table { height: 100dvh; --solitaire-radius: 0px; ${declarationsOf(options).join(" ")} }`;
  const document = (
    <html lang={lang}>
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="robots" content="noindex" />
        <meta name="referrer" content="no-referrer" />
        <title>{SITE_NAME}</title>
        <link rel="icon" href="/site/icon.svg" type="image/svg+xml" />
        <link rel="alternate" type="application/json+oembed" href={oembedUrl(url)} />
        <style>{raw(style)}</style>
        <script type="module" src="/site/embed.js" />
        <script type="module" src="/widget.js" />
      </head>
      <body>
        <main>
          <h1>{SITE_NAME}</h1>
          <noscript>{text.frame.needsScript}</noscript>
          <solitaire-table {...options.attributes} />
        </main>
      </body>
    </html>
  );
  return c.html(`<!doctype html>${document}`, 200, await embedHeaders(url, style, pictureOrigins(options)));
}
