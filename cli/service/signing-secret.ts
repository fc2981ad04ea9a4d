import { randomBytes } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** For the Worker's `SIGNING_SECRET`, which signs receipts and keys the counts of addresses. */
export const newSigningSecret = (): string => randomBytes(32).toString("base64url");

/** The state folder's own, made at its first start. Receipts that were given out hold only while it stays. */
export function signingSecretOf(state: string): string {
  const file = join(state, "signing-secret");
  const kept = existsSync(file) ? readFileSync(file, "utf8").trim() : "";
  if (kept) return kept;
  const secret = newSigningSecret();
  writeFileSync(file, secret, { mode: 0o600 });
  return secret;
}
