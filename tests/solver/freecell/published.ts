// Lines that macroxue/freecell publishes (commit 67511a1), in our notation, with the moves to the foundations put in.
export const PUBLISHED = [
  {
    seed: 1,
    log: "6-c1 6-c2 6-f 6-f c2-f 7-c2 7-6 4-c3 7-c4 7-f 3-f 8-6 4-7 2-4 8-2 8-3 8-f 8-f 5-2 5-4 5-f 8-f c3-f 4-5 5-4 5-f 1-8 1-3 1-c3 1-f 1-f c3-f 5-8 6-1 6-f 4-f 2-5 7-6 2-c3 2-f 5-f 7-f c2-f 4-f 1-f 2-7 2-c2 2-f c1-f c4-f 8-f 3-f 5-f 1-2 3-c1 3-f 3-f 3-2 3-f c3-f 1-f 4-1 4-f 4-f 4-f 8-f c1-f 5-f 3-f 2-f 3-f 1-f 1-f 2-f 1-f 2-f 2-f 6-f 6-f 7-f c2-f",
  },
  {
    seed: 2,
    log: "1-f 2-c1 2-f 6-2 6-4 5-c2 5-6 5-8 7-c3 5-7 4-5 7-5 7-f 8-5 1-c4 1-f 8-f c4-f 7-c4 7-f 4-f 4-f 6-f 6-f 6-f c1-f 5-f 1-f c2-f 1-c1 1-f c4-f 6-f 5-f 2-f 5-f 2-f 2-f 6-f c1-f 4-6 4-c1 4-f 4-f 3-2 3-f 8-f 5-f 2-f 5-f 5-f 8-f c3-f 3-c2 3-c3 3-4 3-f 5-f 5-f c3-f 8-5 8-f c1-f 6-f 4-f 5-f c2-f 2-f 2-f 1-f 2-f 3-f 7-f",
  },
  {
    seed: 3,
    log: "5-f 6-f 5-c1 5-f 4-5 4-8 1-c2 2-c3 2-f 4-f 8-f 5-f 3-5 3-f 1-2 1-f 1-f 8-f 2-7 2-f 3-f 8-f c3-f 5-f 5-f 5-6 5-f 2-5 7-5 7-f 8-c3 8-f 2-6 2-f 7-f 7-f c2-f 7-f 1-f 4-5 8-c2 8-f 4-f 6-2 6-f 1-f 5-f 3-8 6-c4 6-f 5-f 3-f 3-f 4-f 4-f 5-f 5-f 3-f 1-f 6-f 8-f c1-f 7-f 2-f 2-f 5-f c2-f 2-f c3-f c4-f",
  },
  {
    seed: 617,
    log: "4-c1 4-6 2-c2 2-7 7-2 4-2 4-c3 4-c4 4-f 7-f c3-f 4-c3 7-4 c3-4 1-c3 7-1 7-f 7-4 8-3 8-f 1-6 1-f 8-3 c4-8 2-1 2-c4 c3-2 8-2 8-7 8-f 2-7 5-8 2-c3 2-f 4-f 4-f 6-f 4-f 6-f 6-f 5-2 5-7 5-4 5-f 5-f 4-f c3-f 7-f 3-4 3-f 3-c3 3-f 3-f c1-f c4-f 3-5 3-f 6-f 2-f 6-f 6-f 6-2 6-f 1-f 1-f 4-f 6-f c3-f 1-3 1-f 3-f 3-f 4-f c2-f 1-6 1-f 2-f 7-f 6-f 7-f 7-f 5-f 3-f 8-f 7-f 4-f 7-f",
  },
];
