import { scenesOf } from "../../diagrams/scene.js";

const colours = scenesOf("klondike-1", 129);
const twoFives = scenesOf("klondike-1", 219);
const vacancy = scenesOf("klondike-1", 29, "1-4");
const inThrees = scenesOf("klondike-3", 78, "d w-3");

export const figures = {
  opening: [colours(0, { top: ["stock", "waste", "foundation"] })],
  colours: [colours(0, { piles: [1, 3, 6], arrows: ["3-1", "3-6"] })],
  drawThree: [
    inThrees(1, { piles: [2, 3, 4], top: ["stock", "waste"], arrows: ["w-3"], marked: ["AH"] }),
    inThrees(2, { piles: [2, 3, 4], top: ["stock", "waste"], marked: ["AH"] }),
  ],
  deeperColumn: [twoFives(0, { piles: [2, 3, 6], arrows: ["2-3", "6-3"], marked: ["5C"] })],
  kingsOnly: [vacancy(1, { piles: [2, 1, 3], arrows: ["2-1", "3-1"] })],
};
