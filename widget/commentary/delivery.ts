import type { Text } from "../controller/texts.js";
import type { TableModel } from "../model/table-model.js";

/** What has become of the win on the table. */
export function describeDelivery(text: Text, { delivery: queued, settings }: TableModel): string {
  if (queued?.win) return text.recorded;
  if (queued?.refusal) return `${text.refused} ${queued.refusal}`;
  if (!queued || settings.noRecord) return text.notSent;
  if (queued.player && !queued.delayed) return text.sending;
  return queued.isKept ? text.kept : text.keptInPage;
}
