import type { Child, FC } from "hono/jsx";
import { useState } from "hono/jsx/dom";
import type { Text } from "../../text/formats.js";
import { copyFrom } from "../copy.js";
import { focusOnArrival } from "../focus.js";
import { askAgain } from "../live.js";
import { type Action, explain, isRefusal } from "./requests.js";

/** Takes a form's submit event from the browser, and gives its fields. */
export const onFields =
  (use: (fields: FormData) => unknown) =>
  (event: Event): void => {
    event.preventDefault();
    use(new FormData(event.target as HTMLFormElement));
  };

export const Status: FC<{ of: Action }> = ({ of }) => (
  <p class="small status" role="status">
    {of.status}
  </p>
);

/** Says what has happened when the button that did it is gone, and takes over its focus. */
export const Outcome: FC<{ children: Child }> = ({ children }) => (
  <p class="notice" tabindex={-1} ref={focusOnArrival}>
    {children}
  </p>
);

export const Failure: FC<{ text: Text; error: unknown }> = ({ text, error }) => (
  <p class="notice" role="alert">
    {explain(text, error)}
    {!isRefusal(error, "unknown-league") && (
      <button type="button" class="button" onClick={askAgain}>
        {text.marks.retry}
      </button>
    )}
  </p>
);

interface SwitchProps {
  name: string;
  value?: string;
  checked?: boolean;
  "aria-label"?: string;
  onChange?(event: Event): void;
  children: Child;
}

export const Switch: FC<SwitchProps> = ({ children, ...input }) => (
  <label class="switch">
    <input type="checkbox" {...input} /> {children}
  </label>
);

/** A text to copy, such as a link or a key. `children` are further buttons. */
export const Copyable: FC<{ text: Text; id: string; value: string; children?: Child }> = ({
  text: { frame },
  id,
  value,
  children,
}) => {
  const [copy, setCopy] = useState<{ of: string; label: string } | null>(null);
  const run = async (): Promise<void> =>
    setCopy({ of: value, label: (await copyFrom(id)) ? frame.copied : frame.copyFailed });
  return (
    <div>
      <code class="code" id={id} translate="no">
        {value}
      </code>
      <p class="actions">
        <button type="button" class="button" aria-live="polite" aria-describedby={id} onClick={run}>
          {copy?.of === value ? copy.label : frame.copy}
        </button>
        {children}
      </p>
    </div>
  );
};

interface ConfirmedProps {
  text: Text;
  label: string;
  question: string;
  confirm: string;
  /** Tells one of many such buttons from the others. */
  describedBy?: string;
  onConfirm(): Promise<void>;
}

/**
 * A button for what cannot be undone. It asks first, and keeps the question and its action as they were at that
 * moment, so that news cannot change what is being agreed to.
 */
export const Confirmed: FC<ConfirmedProps> = (props) => {
  const { text, label, describedBy } = props;
  const [asked, setAsked] = useState<ConfirmedProps | null>(null);
  const run = async ({ currentTarget }: Event): Promise<void> => {
    (currentTarget as HTMLElement).closest(".confirmed")?.querySelector("button")?.focus();
    setAsked(null);
    await asked?.onConfirm();
  };
  return (
    <div class="confirmed">
      <button
        type="button"
        class="button"
        aria-expanded={String(asked !== null)}
        aria-describedby={describedBy}
        onClick={() => setAsked(asked ? null : { ...props })}
      >
        {asked ? text.player.cancel : label}
      </button>
      {asked && (
        <p class="notice" role="alert">
          {asked.question}
          <button type="button" class="button danger" onClick={run}>
            {asked.confirm}
          </button>
        </p>
      )}
    </div>
  );
};
