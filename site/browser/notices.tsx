import type { Reader } from "../reader.js";
import { visitor } from "./device.js";
import { draw } from "./draw.js";
import { isLanguageMissing } from "./language.js";
import { askAgain, hasUnansweredQuestion, keepDrawn } from "./live.js";

/** Says why the marks on a page may lag behind what the visitor has won. */
export function startNotices(container: HTMLElement, { text: { marks, offline } }: Reader): void {
  keepDrawn(() => {
    const waiting = visitor.waitingWins().length;
    draw(
      container,
      <>
        {isLanguageMissing() && <p class="notice">{offline.language}</p>}
        {waiting > 0 && <p class="notice">{marks.waitingWins(waiting)}</p>}
        {hasUnansweredQuestion() && (
          <p class="notice">
            {marks.unavailable}{" "}
            <button type="button" class="button" onClick={askAgain}>
              {marks.retry}
            </button>
          </p>
        )}
      </>,
    );
  });
}
