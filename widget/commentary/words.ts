import { commentary, moveWords } from "../../locales/en.js";
import type { Text, Texts } from "../controller/texts.js";

export const COMMENTARY = { ...moveWords, ...commentary };

export const commentsOf = ({ texts }: { texts: Texts }): Text & typeof COMMENTARY => texts.with(COMMENTARY);
