import { saveFile } from "../../save-file.js";

/** Saves a CSV file, in the dialect that spreadsheets expect in the page's language. There is nothing to report. */
export async function downloadCsv(name: string, fetchIn: (lang: string) => Promise<string>): Promise<string> {
  saveFile(`${name}.csv`, "text/csv", await fetchIn(document.documentElement.lang));
  return "";
}
