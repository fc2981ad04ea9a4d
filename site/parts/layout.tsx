import type { Child, FC } from "hono/jsx";
import { RULES, VARIANTS, type Variant } from "../../engine/index.js";
import { oembedUrl, paths } from "../paths.js";
import { released } from "../release.js";
import { LANGUAGES, type Language, SITE_NAME, TEXTS } from "../text/index.js";
import type { Visit } from "../visit.js";

export type Section = "today" | "calendar" | "library" | "guides" | "builder";

export interface Page {
  title: string;
  description: string;
  content: Child;
  section?: Section;
  /** The menu's links stay with this variant. */
  variant?: Variant;
  hasTable?: boolean;
  /** Whether this address, pasted into a blog, gives a table. */
  embeddable?: boolean;
  /** Keeps the page out of search engines. */
  unlisted?: boolean;
}

/** The page inside the frame that all pages share. */
export function renderPage(visit: Visit, page: Page): string {
  const document = (
    <html lang={visit.lang}>
      <Head visit={visit} page={page} />
      <body>
        <Header visit={visit} page={page} />
        <main id="content">{page.content}</main>
        <Footer visit={visit} />
      </body>
    </html>
  );
  return `<!doctype html>${document}`;
}

function inLanguage(url: URL, lang: Language): string {
  const translated = new URL(url);
  translated.searchParams.set("lang", lang);
  return translated.href;
}

const Head: FC<{ visit: Visit; page: Page }> = ({ visit: { url, lang }, page }) => (
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <title>{`${page.title} · ${SITE_NAME}`}</title>
    <meta name="description" content={page.description} />
    <meta name="color-scheme" content="light dark" />
    {page.unlisted && <meta name="robots" content="noindex" />}
    <meta property="og:site_name" content={SITE_NAME} />
    <meta property="og:title" content={page.title} />
    <meta property="og:description" content={page.description} />
    <link rel="icon" href="/site/icon.svg" type="image/svg+xml" />
    <link rel="stylesheet" href={released("/site/site.css")} />
    {LANGUAGES.map((other) => (
      <link rel="alternate" hreflang={other} href={inLanguage(url, other)} />
    ))}
    {page.embeddable && (
      <link rel="alternate" type="application/json+oembed" href={oembedUrl(url)} title={page.title} />
    )}
    <script type="module" src={released(`/site/site.${lang}.js`)} />
    {page.hasTable && <script type="module" src={released("/widget.js")} />}
  </head>
);

/** Where the menu leads from a page about this variant. */
export function sectionPaths(variant: Variant = VARIANTS[0]): Record<Section, string> {
  return {
    today: variant === VARIANTS[0] ? "/" : paths.today(variant),
    calendar: paths.calendar(variant),
    library: paths.library(variant),
    guides: paths.guide(RULES[variant].game),
    builder: paths.builder,
  };
}

const Header: FC<{ visit: Visit; page: Page }> = ({ visit: { url, lang, text, link }, page }) => (
  <header class="masthead">
    <a class="skip button" href="#content">
      {text.frame.skip}
    </a>
    <a class="brand" href={link("/")}>
      <img src="/site/icon.svg" alt="" width="30" height="30" />
      {SITE_NAME}
    </a>
    <nav class="menu" aria-label={text.frame.menu}>
      {Object.entries(sectionPaths(page.variant)).map(([section, path]) => (
        <a
          href={link(path)}
          data-section={section}
          aria-current={section === page.section ? "true" : undefined}
        >
          {text.frame[section as Section]}
        </a>
      ))}
    </nav>
    {LANGUAGES.filter((other) => other !== lang).map((other) => (
      <a class="language" href={inLanguage(url, other)} lang={other} hreflang={other}>
        {TEXTS[other].languageName}
      </a>
    ))}
  </header>
);

const Footer: FC<{ visit: Visit }> = ({ visit: { text } }) => (
  <footer class="colophon">
    <p>{text.frame.privacy}</p>
    <a href="/docs">{text.frame.api}</a>
  </footer>
);
