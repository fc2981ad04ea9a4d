export { guideTo } from "../games/index.js";
