// The Worker's lazy parts get Lit from widget.js, by whatever URL the page has loaded that. A second copy
// would cost bytes, and would create a second Trusted Types policy, which a host's CSP may forbid.
type Lit = typeof import("lit");

export const { html, nothing }: Lit = Reflect.get(globalThis, Symbol.for("daily-solitaire.lit"));
