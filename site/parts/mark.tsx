import type { FC } from "hono/jsx";
import type { Text } from "../text/formats.js";
import { Stars } from "./facts.js";
import { Icon } from "./icons.js";

/** How far the visitor has come with a deal. */
export type MarkState =
  { kind: "won" | "today" | "on-time" | "later"; stars: number } | { kind: "waiting" | "unfinished" };

const ICONS = { waiting: "upload", unfinished: "pause" } as const;

/** Where there is no room for its words, only screen readers get them. */
export const Mark: FC<{ text: Text; state: MarkState }> = ({ text, state }) => {
  const { won, waiting, unfinished } = text.marks;
  const { wonOnTime, wonLater } = text.calendar;
  const label = { won, waiting, unfinished, today: text.today.won, "on-time": wonOnTime, later: wonLater }[
    state.kind
  ];
  return (
    <span class={`mark ${state.kind}`} title={label}>
      {"stars" in state ? <Stars text={text} count={state.stars} /> : <Icon name={ICONS[state.kind]} />}{" "}
      <span class="words">{label}</span>
    </span>
  );
};
