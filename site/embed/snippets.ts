import { colourDeclarations, embedUrl, type TableOptions } from "./options.js";

export const SNIPPET_NAMES = ["script", "iframe", "csp", "css"] as const;

/** What a site's owner copies. `css` is empty unless colours are set. */
export type Snippets = Record<(typeof SNIPPET_NAMES)[number], string>;

export const FRAME_SIZE = { width: 800, height: 640 };

export function snippetsOf(origin: string, options: TableOptions): Snippets {
  const declarations = colourDeclarations(options);
  const attributes = { ...options.attributes };
  if (declarations.length > 0) attributes.style = declarations.join(" ");
  return {
    script: `${element("script", { type: "module", src: `${origin}/widget.js` })}\n${element("solitaire-table", attributes)}`,
    iframe: iframeOf(embedUrl(origin, options), "Daily Solitaire", { ...FRAME_SIZE, width: "100%" }),
    csp: ["script-src", "connect-src", "frame-src"]
      .map((directive) => `${directive} 'self' ${origin};`)
      .join("\n"),
    css: declarations.length > 0 ? `solitaire-table {\n  ${declarations.join("\n  ")}\n}` : "",
  };
}

/** It has `frameborder` and no style, which a strict policy or a sanitiser would take away. */
export function iframeOf(
  src: string,
  title: string,
  size: { width: number | string; height: number },
): string {
  return element("iframe", {
    src,
    title,
    ...size,
    frameborder: 0,
    allow: "clipboard-write; fullscreen; web-share",
  });
}

function element(tag: string, attributes: Record<string, string | number>): string {
  const written = Object.entries(attributes).map(([name, value]) =>
    value === "" ? ` ${name}` : ` ${name}="${escapeHtml(String(value))}"`,
  );
  return `<${tag}${written.join("")}></${tag}>`;
}

const ENTITIES: Record<string, string> = { "&": "&amp;", '"': "&quot;", "<": "&lt;", ">": "&gt;" };

const escapeHtml = (text: string): string => text.replace(/[&"<>]/g, (character) => ENTITIES[character]);
