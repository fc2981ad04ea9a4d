/** An answer that a view waits for, with its failure and its retry. Only that of the latest request counts. */
export class Remote<Value> {
  value: Value | null = null;
  error: unknown = null;
  readonly #onChange: () => void;
  #question: string | null = null;
  #fetch: (() => Promise<Value>) | null = null;
  #requests = 0;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  /** Asks, unless this is the question that was asked last. */
  follow(question: string, fetch: () => Promise<Value>): void {
    if (question === this.#question) return;
    this.#question = question;
    this.#fetch = fetch;
    this.value = null;
    void this.reload();
  }

  async reload(): Promise<void> {
    const request = ++this.#requests;
    this.error = null;
    this.#onChange();
    const answer = await this.#fetch?.().then(
      (value) => ({ value }),
      (error) => ({ error }),
    );
    if (request === this.#requests) Object.assign(this, answer);
    this.#onChange();
  }
}
