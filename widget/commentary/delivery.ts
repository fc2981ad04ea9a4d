import type { Text } from "../controller/texts.js";
import type { TableModel } from "../model/table-model.js";

/** What has become of the win on the table. */
export function describeDelivery(text: Text, { delivery }: TableModel): string {
  if (delivery?.win) return text.recorded;
  if (delivery?.refusal) return `${text.refused} ${delivery.refusal}`;
  if (!delivery || delivery.isHeld) return text.notSent;
  if (delivery.player && !delivery.delayed) return text.sending;
  return delivery.isKept ? text.kept : text.keptInPage;
}
