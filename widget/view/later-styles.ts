import { css } from "./css.js";

export const laterStyles = css``;
