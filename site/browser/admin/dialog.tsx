import type { FC, PropsWithChildren } from "hono/jsx";
import { useEffect, useRef } from "hono/jsx/dom";

/** Modal for as long as it is rendered. Esc closes it, and so does a form with `method="dialog"`. */
export const Dialog: FC<PropsWithChildren<{ title: string; onClose(): void }>> = ({
  title,
  onClose,
  children,
}) => {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog class="panel" ref={dialog} aria-label={title} onClose={onClose}>
      <h2>{title}</h2>
      {children}
    </dialog>
  );
};
