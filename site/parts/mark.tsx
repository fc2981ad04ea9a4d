import type { FC } from "hono/jsx";
import type { Text } from "../text/formats.js";
import { Stars } from "./facts.js";
import { Icon } from "./icons.js";

/** How far the visitor has come with a deal. */
export type MarkState =
  | { kind: "won" | "today"; stars: number }
  | { kind: "waiting" | "unfinished" }
  | { kind: "ticked"; label: string };

const ICONS = { waiting: "upload", unfinished: "pause", ticked: "check" } as const;

/** There is no room for its words, so only screen readers get them. */
export const Mark: FC<{ text: Text; state: MarkState }> = ({ text, state }) => {
  const label = "label" in state ? state.label : text.marks[state.kind];
  return (
    <span class={`mark ${state.kind}`} title={label}>
      {"stars" in state ? <Stars text={text} count={state.stars} /> : <Icon name={ICONS[state.kind]} />}{" "}
      <span class="words">{label}</span>
    </span>
  );
};
