export { today } from "../browser/device.js";
export { timeZone } from "../model/server.js";
