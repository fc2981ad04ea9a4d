import { one } from "./dom.js";

const CONFIRMATION_MS = 2500;

/** Where the clipboard is out of reach, as on plain HTTP, it selects the text instead. */
export function enableCopy(button: HTMLElement): void {
  const label = button.textContent;
  let timer: number | undefined;

  button.addEventListener("click", async () => {
    const source = one(`#${button.dataset.copy}`);
    try {
      await navigator.clipboard.writeText(source.textContent);
      button.textContent = button.dataset.copied ?? label;
    } catch {
      getSelection()?.selectAllChildren(source);
      button.textContent = button.dataset.failed ?? label;
    }
    clearTimeout(timer);
    timer = setTimeout(() => button.replaceChildren(label), CONFIRMATION_MS);
  });
}
