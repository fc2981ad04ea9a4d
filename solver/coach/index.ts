export { playFair } from "../coach.js";
