import type { FigureName } from "../diagrams/figures.js";

/** A paragraph, a list, a captioned figure, or the solver's and the coach's records in the guide's variants. */
export type Block = string | { list: string[] } | { figure: FigureName; caption: string } | { record: true };

export interface Section {
  /** The anchor, which is the same in every language. */
  id: string;
  title: string;
  blocks: Block[];
}

export interface Guide {
  title: string;
  lead: string;
  sections: Section[];
}
