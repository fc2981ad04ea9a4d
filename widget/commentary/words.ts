import { commentary, moveWords } from "../../locales/en.js";
import type { Text, Texts } from "../controller/texts.js";

export const COMMENTARY = { ...moveWords, ...commentary };

export type Comments = Text & typeof COMMENTARY;

export const commentsOf = ({ texts }: { texts: Texts }): Comments => texts.with(COMMENTARY);
