export interface Styles {
  cssText: string;
}

/** Marks a style sheet for editors and the build. Only its text is kept, since each document needs a sheet of its own. */
export const css = ([cssText]: TemplateStringsArray): Styles => ({ cssText });

export function adoptStyles(root: ShadowRoot, styles: Iterable<Styles>): void {
  const view = root.ownerDocument.defaultView;
  if (!view) return;
  root.adoptedStyleSheets = Array.from(styles, ({ cssText }) => {
    const sheet = new view.CSSStyleSheet();
    sheet.replaceSync(cssText);
    return sheet;
  });
}
