import { pageDevice } from "../browser/device.js";
import { Visitor } from "../model/visitor.js";

export const storedPlayer = (api: string): string | null => new Visitor(pageDevice(), api).secret;
