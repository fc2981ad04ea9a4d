export { measureTarget } from "../library.js";
