/** Keeps the keyboard's focus somewhere sensible as panels and notices come and go. It never takes it from the page. */
export class FocusKeeper {
  #focused: HTMLElement | null = null;
  #opener: HTMLElement | null = null;
  #panel: unknown = null;

  beforeRender(root: ShadowRoot): void {
    this.#focused = root.activeElement as HTMLElement | null;
  }

  afterRender(root: ShadowRoot, panel: unknown): void {
    const focused = this.#focused;
    const isNewPanel = panel !== this.#panel;
    if (isNewPanel && !this.#panel) this.#opener = focused;
    this.#panel = panel;
    if (!focused || (focused.isConnected && !isNewPanel)) return;
    const opener = isNewPanel && this.#opener?.isConnected ? this.#opener : null;
    const find = (selector: string): HTMLElement | null => root.querySelector(selector);
    (find(".panel") ?? opener ?? find('.spot[tabindex="0"]') ?? find(".table"))?.focus({
      preventScroll: true,
    });
  }
}
