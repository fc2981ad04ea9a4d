import type { Child, FC } from "hono/jsx";
import type { Settings } from "../../client/index.js";
import type { Variant } from "../../engine/index.js";
import { inLanguage, oembedUrl, paths, type Section, sectionPaths } from "../paths.js";
import { PICTURE_SIZE, picturePath, type Subject } from "../pictures.js";
import { RELEASE, released } from "../release.js";
import { LANGUAGES, SITE_NAME, TEXTS, type Text } from "../text/index.js";
import type { Visit } from "../visit.js";
import { Icon } from "./icons.js";

export interface Page {
  title: string;
  description: string;
  content: Child;
  section?: Section;
  /** The menu's links stay with this variant. */
  variant?: Variant;
  /** What goes with a shared link, if not the picture of the variant. */
  picture?: Subject;
  /** Stands in the masthead, beside the site's name. */
  badges?: Child;
  hasTable?: boolean;
  /** Whether it shows pictures from other origins, as the builder does with a host's. */
  showsForeignPictures?: boolean;
  /** Whether this address, pasted into a blog, gives a table. */
  embeddable?: boolean;
  /** Keeps the page out of search engines. */
  unlisted?: boolean;
  /** The service worker keeps it, so it may be shown long after it was made. */
  isKept?: boolean;
}

/** What the frame around a page needs from the API. */
export interface Frame {
  settings?: Settings;
  /** Those that are offered. */
  variants: Variant[];
}

/** The page inside the frame that all pages share. */
export function renderPage(visit: Visit, page: Page, { settings, variants }: Frame): string {
  const document = (
    <html
      lang={visit.lang}
      data-release={RELEASE}
      data-variants={variants.join(" ")}
      data-now={page.isKept ? undefined : Date.now()}
    >
      <Head visit={visit} page={page} />
      <body>
        <Header visit={visit} page={page} first={variants[0]} />
        <main id="content">{page.content}</main>
        <Footer visit={visit} settings={settings} />
      </body>
    </html>
  );
  return `<!doctype html>${document}`;
}

/** A typeface that comes late is not used, lest it shift the page. So they are asked for at once. */
const TYPEFACES = [
  "/site/fonts/inter-latin-wght-normal.woff2",
  "/site/fonts/fraunces-latin-600-normal.woff2",
];

const Head: FC<{ visit: Visit; page: Page }> = ({ visit: { url, lang, text, link }, page }) => (
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <title>{`${page.title} · ${SITE_NAME}`}</title>
    <meta name="description" content={page.description} />
    <meta name="color-scheme" content="light dark" />
    {page.unlisted && <meta name="robots" content="noindex" />}
    <meta name="theme-color" content="#f7f3ea" media="(prefers-color-scheme: light)" />
    <meta name="theme-color" content="#101714" media="(prefers-color-scheme: dark)" />
    <OpenGraph url={url} text={text} page={page} />
    <link rel="manifest" href="/manifest.webmanifest" />
    <link rel="apple-touch-icon" href="/site/icon-180.png" />
    <link rel="alternate" type="application/atom+xml" href={link(paths.feed)} title={text.feed.title} />
    {TYPEFACES.map((href) => (
      <link rel="preload" as="font" type="font/woff2" href={href} crossorigin="anonymous" />
    ))}
    <link rel="icon" href="/site/icon.svg" type="image/svg+xml" />
    <link rel="stylesheet" href={released("/site/site.css")} />
    {LANGUAGES.map((other) => (
      <link rel="alternate" hreflang={other} href={inLanguage(url, other)} />
    ))}
    {page.embeddable && (
      <link rel="alternate" type="application/json+oembed" href={oembedUrl(url)} title={page.title} />
    )}
    {/* The script may yet choose another game or language for the table, so nothing is shown before it has run. */}
    <script
      type="module"
      src={released(`/site/site.${lang}.js`)}
      blocking={page.hasTable ? "render" : undefined}
    />
    {page.hasTable && <script type="module" src={released("/widget.js")} />}
  </head>
);

const OpenGraph: FC<{ url: URL; text: Text; page: Page }> = ({ url, text, page }) => (
  <>
    {Object.entries({
      type: "website",
      site_name: SITE_NAME,
      locale: text.format.locale,
      url: url.href,
      title: page.title,
      description: page.description,
      image: url.origin + picturePath(page.picture ?? page),
      "image:width": PICTURE_SIZE.width,
      "image:height": PICTURE_SIZE.height,
      "image:alt": text.frame.picture,
    }).map(([name, value]) => (
      <meta property={`og:${name}`} content={String(value)} />
    ))}
    <meta name="twitter:card" content="summary_large_image" />
  </>
);

const Header: FC<{ visit: Visit; page: Page; first: Variant }> = ({ visit: { text, link }, page, first }) => (
  <header class="masthead">
    <a class="skip button" href="#content">
      {text.frame.skip}
    </a>
    <a class="brand" href={link("/")}>
      <img src="/site/icon.svg" alt="" width="30" height="30" />
      <span>{SITE_NAME}</span>
    </a>
    <div class="badges">{page.badges}</div>
    <button type="button" class="open-menu" popovertarget="menu">
      <Icon name="menu" />
      <span>{text.frame.openMenu}</span>
    </button>
    <nav class="menu" id="menu" popover="auto" aria-label={text.frame.menu} data-variant={page.variant}>
      {Object.entries(sectionPaths(page.variant ?? first)).map(([section, path]) => (
        <a
          href={link(path)}
          data-section={section}
          aria-current={section === page.section ? "true" : undefined}
        >
          {text.frame[section as Section]}
        </a>
      ))}
    </nav>
  </header>
);

const Footer: FC<{ visit: Visit; settings?: Settings }> = ({
  visit: { url, lang, text, link },
  settings,
}) => (
  <footer class="colophon">
    <nav class="languages" aria-label={text.frame.languages}>
      {LANGUAGES.map((each) => (
        <a
          href={inLanguage(url, each)}
          lang={each}
          hreflang={each}
          aria-current={each === lang ? "true" : undefined}
        >
          {TEXTS[each].languageName}
        </a>
      ))}
    </nav>
    <p class="links">
      {settings?.legalNoticeUrl && <a href={settings.legalNoticeUrl}>{text.frame.legalNotice}</a>}
      {settings?.privacyUrl && <a href={settings.privacyUrl}>{text.frame.privacyPolicy}</a>}
      <a href={link(paths.feed)}>{text.frame.feed}</a>
      <a href="/docs">{text.frame.api}</a>
    </p>
    <p class="promise">
      {text.frame.privacy} {settings?.keepWinsDays ? text.frame.expiry(settings.keepWinsDays) : null}
    </p>
  </footer>
);
