const focused = new WeakSet<HTMLElement>();

/** As a `ref`, moves the focus to an element when it first appears. */
export function focusOnArrival(element: HTMLElement | null): void {
  if (!element || focused.has(element)) return;
  focused.add(element);
  requestAnimationFrame(() => element.focus());
}
