import { scenesOf } from "../../diagrams/scene.js";

const twoSuits = scenesOf(
  "spider-2",
  1,
  "2-4 3-2 6-3 6-10 6-8 6-2 3-6 10-3 8-10 8-6 8-10 5-8 3-5 5-7 5-4 4-6 6-4 5-9 1-8 2-1 10-2 3-6 9-3 d 4-5 4-1 4-9 5-7 5-6 3-5 3-4 5-4",
);
const oneSuit = scenesOf(
  "spider-1",
  1,
  "6-10 3-5 6-3 6-3 6-1 6-7 3-7 8-3 8-3 8-3 5-8 4-7 5-4 5-2 5-9 3-4 2-4 1-2 2-1 5-6 7-2 8-5 d 4-5 4-5",
);

export const figures = {
  opening: [twoSuits(0, { top: ["stock", "foundation"] })],
  sameSuit: [twoSuits(2, { piles: [3, 6, 10], arrows: ["6-3", "6-10"] })],
  mixedPair: [twoSuits(6, { piles: [3, 6, 10], arrows: ["3-6", "10-6"] })],
  sorting: [
    twoSuits(29, { piles: [3, 4, 5], arrows: ["3-5"] }),
    twoSuits(30, { piles: [3, 4, 5], arrows: ["3-4"] }),
    twoSuits(31, { piles: [3, 4, 5], arrows: ["5-4"] }),
    twoSuits(32, { piles: [3, 4, 5] }),
  ],
  stockRefuses: [twoSuits(17, { top: ["stock", "foundation"], arrows: ["d"] })],
  finishedRun: [
    oneSuit(24, { piles: [3, 4, 5], top: ["foundation"], arrows: ["4-5"] }),
    oneSuit(25, { piles: [3, 4, 5], top: ["foundation"] }),
  ],
};
