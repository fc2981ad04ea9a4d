// A shared link names its deal in the query of a host's own page, as in ?solitaire=spider-2/2026-12-25.
import type { DealSummary } from "../../client/index.js";
import { readRequest } from "./attributes.js";
import type { DealRequest } from "./deals.js";

const PARAMETER = "solitaire";

export function linkToDeal(page: URL, { variant, date, number, seed }: DealSummary): string {
  const link = new URL(page);
  link.searchParams.set(PARAMETER, `${variant}/${date ?? number ?? `seed-${seed}`}`);
  return link.href.replace(`${variant}%2F`, `${variant}/`);
}

export function dealOfLink(search: string): DealRequest | null {
  const named = /^([\w-]+)\/(?:seed-(\d+)|([\d-]+))$/.exec(new URLSearchParams(search).get(PARAMETER) ?? "");
  try {
    return named && readRequest({ variant: named[1], seed: named[2], deal: named[3] });
  } catch {
    return null;
  }
}
