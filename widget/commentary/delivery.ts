import type { TableModel } from "../model/table-model.js";
import type { Comments } from "./words.js";

/** What has become of the win on the table. */
export function describeDelivery(text: Comments, { win: queued, settings, account }: TableModel): string {
  if (queued?.win) return text.recorded;
  if (queued?.refusal) return `${text.refused} ${queued.refusal}`;
  if (!queued || settings.noRecord) return text.notSent;
  if (queued.player && !queued.delayed && !account.outbox.isStranded) return text.sending;
  return queued.isKept ? text.kept : text.keptInPage;
}
