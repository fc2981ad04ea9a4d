export { difficultySignal } from "./library.js";
