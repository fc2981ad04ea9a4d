// A page is fetched one row longer than it is, which tells whether another follows.

/** Cuts such rows to the page, and makes the next page's cursor from its last row. */
export function pageOf<Row>(
  rows: Row[],
  limit: number,
  cursorOf: (row: Row) => (string | number)[],
): { rows: Row[]; next: string | null } {
  return {
    rows: rows.slice(0, limit),
    next: rows.length > limit ? cursorOf(rows[limit - 1]).join(".") : null,
  };
}

/** The parts of a cursor that a query's schema has checked; none for the first page. */
export const partsOf = (cursor: string | undefined): string[] => cursor?.split(".") ?? [];

/** What to fetch for a page that goes by falling serials. */
export const serialPage = ({
  after,
  limit,
}: {
  after?: string;
  limit: number;
}): { before?: number; limit: number } => ({
  before: partsOf(after).map(Number).at(0),
  limit: limit + 1,
});

export const bySerial = ({ serial }: { serial: number }): number[] => [serial];
