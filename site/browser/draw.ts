import type { Child } from "hono/jsx";
import { createRoot, type Root } from "hono/jsx/dom/client";

const roots = new WeakMap<HTMLElement, Root>();

/** Fills an element. Drawing into it again changes only what differs, so the focus stays where it is. */
export function draw(container: HTMLElement, content: Child): void {
  if (!roots.has(container) && !content) return;
  const root = roots.get(container) ?? createRoot(container);
  roots.set(container, root);
  root.render(content);
}
