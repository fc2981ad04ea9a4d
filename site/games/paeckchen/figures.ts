import { scenesOf } from "../../diagrams/scene.js";

const packets = scenesOf("paeckchen", 2, "2-f 3-10 4-f 4-11 4-1 6-3 8-9 8-2 8-11 11-7 12-f 8-f r");

export const figures = {
  opening: [packets(0, { perRow: 6, top: ["foundation"] })],
  groupMove: [packets(9, { piles: [7, 11], arrows: ["11-7"], marked: ["8H", "7H", "6H"] })],
  redeal: [12, 13].map((moveCount) => packets(moveCount, { perRow: 6, marked: ["QH", "TC", "9D"] })),
  nextCards: [packets(0, { perRow: 6, top: ["foundation"], marked: ["2S", "2H", "2D", "2C"] })],
  wastedMove: [packets(10, { piles: [8, 12], top: ["foundation"], arrows: ["12-f", "12-8"] })],
};
