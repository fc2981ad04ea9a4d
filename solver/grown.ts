/** A copy of `data` with room for at least `length` numbers. */
export function grown(data: Int32Array, length: number): Int32Array {
  const larger = new Int32Array(Math.max(length, Math.ceil(data.length * 1.5)));
  larger.set(data);
  return larger;
}
