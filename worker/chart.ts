import type { ChartBar, Leaderboard } from "../client/types.js";

type Histogram = Leaderboard["histogram"];

/** One more may follow, for the outliers. */
const EQUAL_BARS = 11;

/** People's wins stay below this many times the shortest, so a flood of padded ones cannot stretch the scale. */
const LONGEST_PLAUSIBLE = 4;

/** Groups a histogram, shortest first, into a few bars whose scale outliers do not change. */
export function chartOf(histogram: Histogram): ChartBar[] {
  if (histogram.length === 0) return [];
  const first = histogram[0].moveCount;
  const plausible = histogram.filter(({ moveCount }) => moveCount <= LONGEST_PLAUSIBLE * first);
  const [lower, upper] = [quantile(plausible, 0.25), quantile(plausible, 0.75)];
  // Tukey's fence, but no closer than the bars have room for anyway.
  const fence = Math.max(upper + 1.5 * (upper - lower), first + EQUAL_BARS - 1);
  const last = plausible.findLast(({ moveCount }) => moveCount <= fence)?.moveCount ?? first;

  const width = Math.ceil((last - first + 1) / EQUAL_BARS);
  const length = Math.ceil((last - first + 1) / width);
  const bars: ChartBar[] = Array.from({ length: length + 1 }, (_, index) => {
    const from = first + index * width;
    return { from, to: index < length ? from + width - 1 : null, count: 0 };
  });
  for (const { moveCount, count } of histogram)
    bars[Math.min(Math.floor((moveCount - first) / width), length)].count += count;
  return bars.filter(({ to, count }) => to !== null || count > 0);
}

function quantile(histogram: Histogram, share: number): number {
  let left = share * histogram.reduce((sum, { count }) => sum + count, 0);
  for (const { moveCount, count } of histogram) {
    left -= count;
    if (left <= 0) return moveCount;
  }
  return 0;
}
