/** No event tells when a style hides an element. */
const POLL_MS = 500;

/** Reports whether an element can be seen, at first and on each change, until the signal aborts. */
export function watchVisibility(
  element: Element,
  view: typeof window,
  report: (isVisible: boolean) => void,
  signal: AbortSignal,
): void {
  let isOnScreen = false;
  let wasVisible = false;
  function check(): void {
    const isVisible =
      isOnScreen &&
      !view.document.hidden &&
      element.checkVisibility({ checkOpacity: true, checkVisibilityCSS: true });
    if (isVisible !== wasVisible) report(isVisible);
    wasVisible = isVisible;
  }

  const observer = new view.IntersectionObserver(
    (entries) => {
      for (const { intersectionRect } of entries)
        isOnScreen = intersectionRect.width * intersectionRect.height > 0;
      check();
    },
    // An element that only touches the edge, as the next slide of a carousel does, crosses the first but not the second.
    { threshold: [0, 0.01] },
  );
  observer.observe(element);
  const poll = view.setInterval(check, POLL_MS);
  view.document.addEventListener("visibilitychange", check, { signal });
  signal.addEventListener("abort", () => {
    observer.disconnect();
    view.clearInterval(poll);
    isOnScreen = false;
    check();
  });
}
