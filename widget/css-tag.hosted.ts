// Stands in for Lit's css-tag.js in the Worker's files. Most of the original is for browsers without constructed
// style sheets, which the table does not support, and its fallback to <style> would break a strict CSP anyway.

interface Styles {
  styleSheet: CSSStyleSheet;
  cssText: string;
}

/** The table's styles have no interpolations. */
export function css([text]: TemplateStringsArray): Styles {
  const styleSheet = new CSSStyleSheet();
  styleSheet.replaceSync(text);
  return { styleSheet, cssText: text };
}

export const getCompatibleStyle = (styles: Styles): CSSStyleSheet => styles.styleSheet;

export function adoptStyles(root: ShadowRoot, sheets: CSSStyleSheet[]): void {
  root.adoptedStyleSheets = sheets;
}

// Lit passes these on, and nothing uses them.
export const supportsAdoptingStyleSheets = true;
export const CSSResult = undefined;
export const unsafeCSS = undefined;
