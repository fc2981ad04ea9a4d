export interface Styles {
  cssText: string;
}

/** Marks a style sheet for editors and the build. Only its text is kept, since each document needs a sheet of its own. */
export const css = ([cssText]: TemplateStringsArray): Styles => ({ cssText });
