import type { Game } from "../../engine/index.js";

/** A note's pitch in hertz, and its start and length in seconds. */
type Note = [pitch: number, start: number, length: number];

const SOUNDS = {
  card: [[196, 0, 0.07]],
  stock: [
    [294, 0, 0.04],
    [247, 0.05, 0.05],
  ],
  foundation: [[659, 0, 0.18]],
  back: [[147, 0, 0.07]],
  win: [523, 659, 784, 1047].map((pitch, i): Note => [pitch, i * 0.12, 0.45]),
} satisfies Record<string, Note[]>;

const VOLUME = 0.08;

/** All that decides what a change sounds like. */
const tally = ({ moves, position }: Game): { moves: number; up: number } => ({
  moves: moves.length,
  up: position.foundations.flat().length,
});

/** Browsers allow a page only a few of these, so its tables share one. */
let audio: AudioContext | undefined;

/** Quiet sounds for what happens to the cards, made on the spot. */
export class Sounds {
  #last = { moves: 0, up: 0 };

  /** Takes note of a new position, aloud or not. */
  follow(game: Game, isAloud: boolean): void {
    const [before, now] = [this.#last, tally(game)];
    this.#last = now;
    if (!isAloud) return;
    const kind = game.moves.at(-1)?.kind;
    if (now.moves < before.moves) sound(SOUNDS.back);
    else if (game.result === "won") sound(SOUNDS.win);
    else if (now.up > before.up) sound(SOUNDS.foundation);
    else sound(kind === "deal" || kind === "redeal" ? SOUNDS.stock : SOUNDS.card);
  }
}

function sound(notes: Note[]): void {
  // Until the visitor has touched the page, notes would pile up and then sound all at once.
  if (!navigator.userActivation.hasBeenActive) return;
  audio ??= new AudioContext();
  void audio.resume();
  for (const [frequency, delay, length] of notes) {
    const start = audio.currentTime + delay;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const fade = new GainNode(audio);
    fade.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(fade).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}
