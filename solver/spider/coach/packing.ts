// Weights travel in a script as base 64, with a signed byte for each. A weight is in proportion to its byte's
// square, which keeps the many small ones precise.

/** The weight of the byte 1. The largest, 127, is thus nearly 8. */
const UNIT = 1 / 2048;

export function packWeights(weights: Float64Array): string {
  const bytes = Array.from(weights, (weight) => {
    const size = Math.round(Math.sqrt(Math.abs(weight) / UNIT));
    if (!(size < 128)) throw new RangeError(`The weight ${weight} does not fit in a byte.`);
    return String.fromCharCode((Math.sign(weight) * size) & 0xff);
  });
  return btoa(bytes.join(""));
}

export function unpackWeights(text: string): Float64Array {
  const bytes = atob(text);
  return new Float64Array(bytes.length).map((_, index) => {
    const byte = (bytes.charCodeAt(index) << 24) >> 24;
    return byte * Math.abs(byte) * UNIT;
  });
}
