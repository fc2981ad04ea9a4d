import { secondsLeftInHour } from "./dates.js";

const PAGE_POLICY = {
  "default-src": "'none'",
  "script-src": "'self'",
  "style-src": "'self'",
  "img-src": "'self'",
  "font-src": "'self'",
  "connect-src": "'self'",
  "form-action": "'self'",
  "base-uri": "'none'",
  "frame-ancestors": "'none'",
  "require-trusted-types-for": "'script'",
};

const formatPolicy = (policy: Record<string, string>): string =>
  Object.entries(policy)
    .map((directive) => directive.join(" "))
    .join("; ");

const SHARED_HEADERS = {
  "Referrer-Policy": "strict-origin-when-cross-origin",
  "X-Content-Type-Options": "nosniff",
  Vary: "Accept-Language",
};

/** For pages that show players' names, which can be changed or erased at any moment. */
export const NEVER_STALE = "no-cache";

export const briefly = (): string => `public, max-age=${Math.min(300, secondsLeftInHour())}`;

export function pageHeaders(cacheControl: string): Record<string, string> {
  return {
    ...SHARED_HEADERS,
    "Cache-Control": cacheControl,
    "Content-Security-Policy": formatPolicy(PAGE_POLICY),
    "X-Frame-Options": "DENY",
  };
}

/** For the one page that may be framed. Its colours vary, so its policy admits its one style by hash. */
export async function embedHeaders(style: string): Promise<Record<string, string>> {
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(style));
  const hash = btoa(String.fromCharCode(...new Uint8Array(digest)));
  // No frame-ancestors at all, because even `*` would shut out sandboxed editors and local files.
  const { "frame-ancestors": _, ...policy } = { ...PAGE_POLICY, "style-src": `'sha256-${hash}'` };
  return {
    ...SHARED_HEADERS,
    "Cache-Control": "public, max-age=3600",
    "Content-Security-Policy": formatPolicy(policy),
  };
}
