/** Saves a CSV file, in the dialect that spreadsheets expect in the page's language. There is nothing to report. */
export async function downloadCsv(name: string, fetchIn: (lang: string) => Promise<string>): Promise<string> {
  const csv = await fetchIn(document.documentElement.lang);
  const href = URL.createObjectURL(new Blob([csv], { type: "text/csv" }));
  Object.assign(document.createElement("a"), { href, download: `${name}.csv` }).click();
  return "";
}
