import type { Child, FC } from "hono/jsx";
import { RULES, type Variant } from "../../engine/index.js";
import { byGame } from "../by-game.js";
import { paths } from "../paths.js";
import type { Text } from "../text/index.js";
import type { Visit } from "../visit.js";

export interface Tab {
  label: Child;
  href: string;
  isCurrent: boolean;
}

/** Links to the siblings of a page. */
export const Tabs: FC<{ label: string; tabs: Tab[] }> = ({ label, tabs }) => (
  <nav class="tabs" aria-label={label}>
    {tabs.map((tab) => (
      <a href={tab.href} aria-current={tab.isCurrent ? "true" : undefined}>
        {tab.label}
      </a>
    ))}
  </nav>
);

/** In two parts, so that a narrow screen can stack them. */
export const VariantName: FC<{ text: Text; variant: Variant }> = ({ text, variant }) => (
  <span class="variant-name">
    <b>{text.games[RULES[variant].game]}</b> <small class="detail">{text.options[variant]}</small>
  </span>
);

/** The games, and below them the variants of the current one, if it has several. */
export const VariantTabs: FC<{
  text: Text;
  variants: Variant[];
  current: Variant;
  href(variant: Variant): string;
}> = ({ text, variants, current, href }) => {
  const groups = byGame(variants);
  const siblings = groups.find((group) => group.variants.includes(current))?.variants ?? [];
  return (
    <div class="variant-tabs">
      <Tabs
        label={text.frame.game}
        tabs={groups.map(({ game, variants: own }) => ({
          label: text.games[game],
          href: href(own === siblings ? current : own[0]),
          isCurrent: own === siblings,
        }))}
      />
      {siblings.length > 1 && (
        <Tabs
          label={text.frame.variant}
          tabs={siblings.map((variant) => ({
            label: text.options[variant],
            href: href(variant),
            isCurrent: variant === current,
          }))}
        />
      )}
    </div>
  );
};

/** Copies the text of the element with the id `source`. */
export const CopyButton: FC<{ text: Text; source: string; label?: string; describedBy?: string }> = ({
  text: { frame },
  source,
  label = frame.copy,
  describedBy,
}) => (
  <button
    type="button"
    class="button"
    aria-live="polite"
    aria-describedby={describedBy}
    data-copy={source}
    data-copied={frame.copied}
    data-failed={frame.copyFailed}
  >
    {label}
  </button>
);

/** A page's stable link, and further actions beside the one that copies it. */
export const Sharing: FC<{ visit: Visit; path: string; children: Child }> = ({
  visit: { url, text },
  path,
  children,
}) => (
  <section class="panel">
    <h2>{text.deal.share}</h2>
    <code class="code" id="stable-link">
      {url.origin + path}
    </code>
    <p class="actions">
      <CopyButton text={text} source="stable-link" label={text.deal.copyLink} />
      {children}
    </p>
  </section>
);

/** A table with what belongs above it. Together they fill the first screen, so the cards and the toolbar are on it. */
export const Stage: FC<{ text: Text; attributes: Record<string, string>; children: Child }> = ({
  text,
  attributes,
  children,
}) => (
  <div class="stage">
    <div class="above">{children}</div>
    <Table text={text} attributes={attributes} />
  </div>
);

export const Table: FC<{ text: Text; attributes: Record<string, string> }> = ({ text, attributes }) => (
  <div class="table">
    <solitaire-table {...attributes} />
    <noscript>{text.frame.needsScript}</noscript>
  </div>
);

/** Appears once the deal on the table has a recorded win. The script fills in the win's id. */
export const YourWin: FC<{ visit: Visit }> = ({ visit: { text, link } }) => (
  <p class="actions" id="your-win" hidden>
    <a class="button primary" href={link(paths.win(""))}>
      {text.deal.yourWin}
    </a>
  </p>
);

/** Where the script says that wins wait to be sent, or that the visitor's marks cannot be loaded. */
export const PlayerNotices: FC = () => <div id="player-notices" role="status" />;
