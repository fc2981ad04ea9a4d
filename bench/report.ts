/** The value below which a share of the values lie. */
export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.max(Math.ceil(share * values.length) - 1, 0)];
}

export const median = (values: readonly number[]): number => percentile(values, 0.5);

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export const rounded = (value: number, digits = 1): number => Number(value.toFixed(digits));

export function printTable(title: string, rows: Record<string, Record<string, string | number>>): void {
  console.log(`\n${title}`);
  console.table(rows);
}
