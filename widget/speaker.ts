/** A few sentences are all that a listener can use, however many moves were made at once. */
const MOST_MESSAGES = 2;

/** The text of the live region. */
export class Speaker {
  private queue: string[] = [];
  private text = "";

  say(message: string): void {
    this.queue.push(message.trim());
  }

  /** What was said since the last rendering, or else the text as it was. */
  read(): string {
    const news = this.queue.splice(0).slice(-MOST_MESSAGES).join(" ");
    // A region is read out only when it changes, and the same refusal may come twice.
    if (news) this.text = news === this.text ? `${news}\u00a0` : news;
    return this.text;
  }
}
