import { one } from "./dom.js";

const CONFIRMATION_MS = 2500;

/** Copies an element's text. Where the clipboard is out of reach, as on plain HTTP, it selects it and returns false. */
export async function copyFrom(id: string): Promise<boolean> {
  const source = one(`#${id}`);
  try {
    await navigator.clipboard.writeText(source.textContent);
    return true;
  } catch {
    getSelection()?.selectAllChildren(source);
    return false;
  }
}

export function enableCopy(button: HTMLElement): void {
  const { copy = "", copied, failed } = button.dataset;
  const label = button.textContent;
  let timer: number | undefined;

  button.addEventListener("click", async () => {
    button.textContent = ((await copyFrom(copy)) ? copied : failed) ?? label;
    clearTimeout(timer);
    timer = setTimeout(() => button.replaceChildren(label), CONFIRMATION_MS);
  });
}
