import { scenesOf } from "../../diagrams/scene.js";

const gameOne = scenesOf("freecell", 1, "6-c1 6-c2 6-f 6-f c2-f");
const crowded = scenesOf("freecell", 44, "6-c2 8-c1 1-f 7-6 2-4 6-7 2-c3 3-5 5-7 c1-4");

export const figures = {
  opening: [gameOne(0, { top: ["cell", "foundation"], marked: ["AS", "AH", "AD", "AC"] })],
  longRun: [
    crowded(9, { piles: [4, 6, 7], top: ["cell"], arrows: ["7-6"], marked: ["5D", "4C", "3D"] }),
    crowded(10, { piles: [4, 6, 7], top: ["cell"], arrows: ["7-6"], marked: ["5D", "4C", "3D"] }),
  ],
  digging: [2, 5].map((moveCount) =>
    gameOne(moveCount, { top: ["cell", "foundation"], marked: ["AS", "AC", "2C"] }),
  ),
};
