// The day's cap is counted in units of one plain win. This file imports nothing, since loading a library needs it too.

/** The most rows that one unit stands for, those of erasing them again included. */
export const ROWS_A_UNIT = 19;

const unitsFor = (rows: string): string => `cast(${rows} + ${ROWS_A_UNIT - 1} as integer) / ${ROWS_A_UNIT}`;

/** Follows a `with charge (day, rows)`. The charge is a row too, and only the day's sum is rounded up to units. */
export const CHARGE = `
  insert into usage (day, used, ticket, loose_rows)
  select day, ${unitsFor("rows + 1")}, '', rows + 1 from charge where rows > 0
  on conflict do update set loose_rows = loose_rows + excluded.loose_rows,
    used = used + ${unitsFor("loose_rows + excluded.loose_rows")} - ${unitsFor("loose_rows")}`;
