// Stands in for Lit in the Worker's lazy parts. They only describe templates, which the Lit in widget.js renders.
// A second copy would cost bytes, and would create a second Trusted Types policy, which a host's CSP may forbid.
// Lit keeps both shapes stable so that its versions can work together.
export { css } from "./css-tag.hosted.js";

export const html = (strings: TemplateStringsArray, ...values: unknown[]): object => ({
  _$litType$: 1,
  strings,
  values,
});

export const nothing = Symbol.for("lit-nothing");
