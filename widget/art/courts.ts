import { filled, mirrored, placed, type Shape, stroked } from "./shape.js";

const LINE = "#2a2233";
const GOLD = "#eab84a";
const SKIN = "#fbdcbc";
const WHITE = "#fffdf7";
const RUBY = "#c42d3c";

const outlined = (d: string, fill: string): Shape => ({ ...stroked(d, LINE, 0.9), fill });
const both = (half: string, fill: string): Shape => outlined(mirrored(half), fill);
const lines = (half: string, colour: string, width: number): Shape => stroked(mirrored(half), colour, width);

/** Round dots along a line: pearls, studs and ermine. */
const beads = (half: string, colour: string, size: number, gap: number): Shape => ({
  ...lines(half, colour, size),
  "stroke-dasharray": `0 ${gap}`,
});

const HEAD = both("M0 25L13 25L13 43C13 53 6 60 0 60", SKIN);
const NECK = both("M0 55L6 55L6 64L18 69L0 86", SKIN);
const FEATURES = [
  beads("M8.5 47L9 47", "#f4b3a0", 6, 9),
  lines("M3.5 36Q7 33.5 10.5 36M3.5 40Q7 37.5 10.5 40", LINE, 1),
  beads("M7 40.4L8 40.4", LINE, 2.8, 9),
  stroked("M-.5 41-2 47.5h3", "#b9795c", 1),
];
const LIPS = filled("M-4 52q2-1.5 4-.5 2-1 4 .5-4 4.5-8 0", RUBY);

const jack = (robe: string, hair: string): Shape[] => [
  both("M0 24L16 24C21 34 17 44 22 52C22 60 12 60 8 56L0 56", hair),
  NECK,
  both("M0 70L12 65C30 68 40 74 41 100L0 100", robe),
  lines("M26 73Q31 84 30 98M34 78Q37 87 36 98", GOLD, 2),
  both("M0 70L18 68L15 100L0 100", GOLD),
  both("M0 71L7 61L21 67L11 78L0 71", WHITE),
  HEAD,
  ...FEATURES,
  stroked("M-4 52.5q4 2.5 8 0", RUBY, 1.3),
  outlined("M-14 37V26h28v10q-2-5-7-7-10 4-19 3z", hair),
  outlined("M-15 28C-32 20-18 8 2 9c22 0 26 12 13 17z", robe),
  outlined("M-16 30q15-6 32-2v-5q-17-4-33 2z", GOLD),
  outlined("M11 24C12 8 26 1 39 7 33 9 35 14 29 15 27 21 18 21 11 24q7-13 20-15", WHITE),
  stroked("M11 24h0", RUBY, 5),
];

const queen = (robe: string, hair: string): Shape[] => [
  both("M0 20L14 22C26 32 19 44 27 54C33 64 26 74 18 74L0 74", hair),
  lines("M17 34C17 46 26 56 22 66", LINE, 0.6),
  NECK,
  both("M0 80L16 68C32 70 39 80 40 100L0 100", robe),
  both("M0 80L18 78L13 100L0 100", GOLD),
  both("M0 78Q11 77 15 66L27 71Q20 85 0 84", WHITE),
  beads("M29 77Q22 88 20 99", GOLD, 2.6, 5),
  beads("M0 72Q6 71 7 64", RUBY, 2.6, 3.2),
  HEAD,
  ...FEATURES,
  LIPS,
  both("M0 22L14 23L14 42Q12 31 0 28", hair),
  both("M0 7L5 17L11 11L13 19L20 15L15 28Q8 23 0 23", GOLD),
  beads("M0 6L1 6M11 10L12 10M20 14L21 14M14 48L15 48", robe, 4, 9),
];

const king = (robe: string): Shape[] => [
  both("M0 24L16 26C23 36 18 44 23 52C25 60 16 64 11 60L0 60", "#d9d9e0"),
  both("M0 62L16 62C32 66 43 72 43 100L0 100", robe),
  both("M0 66L20 66L15 100L0 100", GOLD),
  both("M12 60L33 67C31 80 25 88 23 100L13 100Q17 78 12 60", WHITE),
  beads("M25 71Q19 83 18 99", LINE, 2.4, 8),
  beads("M38 79Q32 88 31 99", GOLD, 2.6, 5),
  HEAD,
  ...FEATURES,
  both("M0 51C6 49 11 51 13.5 43C18 58 11 74 0 81", "#eeeef2"),
  lines("M4 60Q5 66 2 73M10 57Q10 63 7 68", "#a5a5b5", 0.8),
  LIPS,
  both("M0 49C4 46 7 51 13 49C11 55 3 54 0 51", "#d9d9e0"),
  both("M0 10C10 8 19 14 16 26L0 26", robe),
  both("M0 3L6 18L12 10L15 19L23 11L17 31Q8 28 0 28", GOLD),
  beads("M0 24Q8 24 16 26.5", RUBY, 3, 7),
];

const FIGURES = [jack, queen, king];
const HAIR = ["#4a3328", "#e3a23c", "#a3502a", "#6b4226"];

/** The portrait of a Jack (0), Queen (1) or King (2), in a frame 88 wide and 100 high, centred on x = 0. */
export function court(figure: number, suit: number, emblem: string, robe: string): Shape[] {
  return [
    { ...stroked("M-44 100V8q0-8 8-8h72q8 0 8 8v92z", GOLD, 1.2), fill: "#f9efd6" },
    { ...stroked("M0 44h0", robe, 74), opacity: 0.14 },
    ...FIGURES[figure](robe, HAIR[suit]),
    placed(filled(emblem, "currentColor"), 0, 91, 0.65),
    stroked("M-44 100h88", GOLD, 1.6),
  ];
}
