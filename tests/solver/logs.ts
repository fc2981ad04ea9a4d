// The dailies of 2026-12-29, and games that were played on them.
export const SPIDER_1_DAILY = 3547201097;

/** Move 50 costs a move. */
export const PAECKCHEN_DETOUR = {
  variant: "paeckchen",
  seed: 267658569,
  moves:
    "6-f 2-7 10-2 10-f 5-10 2-4 7-4 2-6 2-8 r 3-f 5-f 5-f 4-f 8-f 10-f 5-11 8-7 8-f 7-1 8-7 5-3 r 5-f 6-f 9-f 5-10 5-4 7-8 7-1 7-10 r 6-f 8-f 8-f 6-7 3-8 3-4 3-f 5-3 5-f 5-f 4-5 4-3 3-4 4-8 r 6-1 6-f 8-7 6-5 7-f 7-f 7-f 7-f 3-2 7-1 7-f 2-f 2-f 2-f 2-f 2-f 2-f 2-f 2-f r 2-f 2-1 3-f 4-f 4-f 4-f 4-f 1-f 1-3 1-f 1-f 1-f 3-f 3-f 3-f 3-f 3-f 3-f",
};

export const SPIDER_2_LOST = {
  variant: "spider-2",
  seed: 3173375908,
  moves:
    "7-6 5-9 7-8 7-9 10-7 5-10 5-3 9-3 d 5-6 5-7 5-10 1-5 4-1 8-4 7-4 10-4 3-10 3-9 d 3-8 2-3 7-2 7-3 7-1 4-10 5-8 5-6 10-9 4-2 4-5 4-7 4-5 4-2 9-5 10-8 d 7-5 7-5 2-8 2-6 2-7 8-6 10-8 7-10 2-7 9-7 5-6 1-4 10-9 d 7-1 5-9 10-4 10-2 3-10 6-4 2-7 4-7 4-8 4-7 d 8-10 3-4 5-2 4-9 2-10 10-8",
};

/** A hint's budget finds no win after move 42, though there is one. */
export const SPIDER_2_UNDECIDED = {
  variant: "spider-2",
  seed: 3173375908,
  moves:
    "5-9 2-6 10-9 5-10 4-2 5-1 d 5-6 5-7 5-10 8-2 8-5 4-8 7-2 10-2 3-10 9-3 d 7-8 7-9 7-1 3-1 3-6 3-4 4-10 9-8 2-6 10-5 2-1 8-2 2-3 d 7-5 7-5 2-8 9-6 8-4 2-3 9-7 9-4 d 7-1 8-6 5-9 10-4 3-1 6-4 2-3 d 3-4 9-3 5-2 2-8 4-3 8-10 8-7 8-6 8-2 8-6 8-3 1-3 9-6 9-8",
};
