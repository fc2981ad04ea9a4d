// Keeps a page true while it is open: through wins, another player, a new day, a lost network and Back.

import type { Client } from "../../client/index.js";
import { unlessFailed } from "../unless-failed.js";
import { isRevisit, today } from "./clock.js";
import { visitor, watchDevice } from "./device.js";
import { refreshRegions } from "./regions.js";

const DATE_CHECK_MS = 20_000;
/** After this long out of sight, the visitor may have played on another device. */
const ABSENCE_MS = 300_000;

const drawings = new Set<() => void>();
const questions = new Set<() => void>();
const erasureHandlers = new Set<() => void>();
const failing = new Set<() => void>();
let address = (): string => location.href;

/** Draws now, and again whenever anything that a page shows may have changed. */
export function keepDrawn(drawing: () => void): void {
  drawings.add(drawing);
  drawing();
}

/** Runs whenever the server may have something new to say. */
export function onServerChange(question: () => void): void {
  questions.add(question);
}

/**
 * Keeps a drawing of what the server knows of the device's player. The drawing gets null while there is no answer
 * about the present player. A visitor who has won nothing yet costs no request.
 */
export function followPlayer<T>(
  ask: (client: Client) => Promise<T>,
  drawing: (answer: T | null) => void,
): void {
  let known: { secret: string | null; answer: T } | undefined;
  let latest = 0;
  const question = async (): Promise<void> => {
    const [turn, secret] = [++latest, visitor.secret];
    const answer = secret ? await unlessFailed(ask(visitor.client)) : undefined;
    if (turn !== latest) return;
    if (answer !== undefined) known = { secret, answer };
    failing[secret && answer === undefined ? "add" : "delete"](question);
    redraw();
  };
  keepDrawn(() => drawing(known?.secret === visitor.secret ? known.answer : null));
  onServerChange(question);
  question();
}

export const hasUnansweredQuestion = (): boolean => failing.size > 0;

function redraw(): void {
  for (const drawing of drawings) drawing();
}

/** One change often comes as several pieces of news, which then share the work. */
function gathered(task: () => void): () => void {
  let timer: number | undefined;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(task, 50);
  };
}

const redrawSoon = gathered(redraw);

export const askAgain: () => void = gathered(() => {
  for (const question of questions) question();
});

/** For a page whose live parts are to come from an address other than its own. */
export function refreshFrom(other: () => string): void {
  address = other;
}

/** Runs if it turns out that what the page is about has been erased. */
export function whenErased(handler: () => void): void {
  erasureHandlers.add(handler);
}

export async function refreshPage(): Promise<void> {
  redraw();
  if ((await refreshRegions(address())) === 404) for (const handler of erasureHandlers) handler();
  redraw();
  askAgain();
}

export function startWatching(): void {
  let [date, seenAt] = [today(), Date.now()];
  const check = (): void => {
    if (document.hidden) return;
    if (date !== today() || Date.now() - seenAt > ABSENCE_MS) refreshPage();
    else for (const question of failing) question();
    [date, seenAt] = [today(), Date.now()];
  };
  setInterval(check, DATE_CHECK_MS);
  document.addEventListener("visibilitychange", check);
  document.addEventListener("solitaire-ready", check);
  addEventListener("pageshow", ({ persisted }) => (persisted || isRevisit) && refreshPage());
  addEventListener("online", () => {
    visitor.sendWins();
    refreshPage();
  });
  watchDevice((isOnServer) => {
    redrawSoon();
    if (isOnServer) askAgain();
  });
  visitor.sendWins();
}
