import { secondsLeftInHour } from "./dates.js";
import { isNameable } from "./embed/options.js";
import { RELEASE, RELEASE_HEADER } from "./release.js";

/** What a page may load from its own origin. Everything else is forbidden. */
const LOADED = ["script", "style", "img", "font", "connect", "manifest"];

const policyFor = (own: string): Record<string, string> => ({
  "default-src": "'none'",
  ...Object.fromEntries(LOADED.map((kind) => [`${kind}-src`, own])),
  "form-action": "'self'",
  "base-uri": "'none'",
  "require-trusted-types-for": "'script'",
});

const formatPolicy = (policy: Record<string, string>): string =>
  Object.entries(policy)
    .map((directive) => directive.join(" "))
    .join("; ");

const SHARED_HEADERS = {
  "Referrer-Policy": "strict-origin-when-cross-origin",
  "X-Content-Type-Options": "nosniff",
  Vary: "Accept-Language",
};

export const briefly = (): string => `public, max-age=${Math.min(300, secondsLeftInHour())}`;

const PAGE_POLICY = { ...policyFor("'self'"), "frame-ancestors": "'none'" };

/** No page is reused unasked: names on it can be erased at any moment, and it names the files of one release. */
export const pageHeaders = ({ isError = false, showsForeignPictures = false }): Record<string, string> => ({
  ...SHARED_HEADERS,
  "Cache-Control": isError ? "no-store" : "no-cache",
  "Content-Security-Policy": formatPolicy({
    ...PAGE_POLICY,
    ...(showsForeignPictures && { "img-src": "*" }),
  }),
  "X-Frame-Options": "DENY",
  [RELEASE_HEADER]: RELEASE,
});

export const feedHeaders = (): Record<string, string> => ({
  ...SHARED_HEADERS,
  "Access-Control-Allow-Origin": "*",
  "Cache-Control": `public, max-age=${secondsLeftInHour()}`,
  "Content-Type": "application/atom+xml; charset=utf-8",
});

/**
 * For the one page that may be framed. It has no frame-ancestors at all, because even `*` would shut out sandboxed
 * editors and local files. Its colours vary, so its policy admits its one style by hash,
 * and the origins of its host's pictures by name.
 */
export async function embedHeaders(
  { origin }: URL,
  style: string,
  pictures: string[],
): Promise<Record<string, string>> {
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(style));
  const hash = btoa(String.fromCharCode(...new Uint8Array(digest)));
  // In a sandbox, WebKit matches 'self' to nothing.
  const own = isNameable(origin) ? `'self' ${origin}` : "'self'";
  return {
    ...SHARED_HEADERS,
    "Cache-Control": "public, max-age=3600",
    "Content-Security-Policy": formatPolicy({
      ...policyFor(own),
      "style-src": `'sha256-${hash}'`,
      "img-src": [own, ...pictures].join(" "),
    }),
  };
}
