import type { Cell, Size } from "./cells.js";
import type { Loop } from "./loops.js";
import { neighbours } from "./neighbourhoods.js";
import type { Random } from "./random.js";
import { type Appeal, hasRung, randomLoop, redrawLoop } from "./random-loops.js";

/** About a quarter of the cells stay off the loop, in ones and twos. A rung invites a second solution. */
const APPEAL = { onLoop: 2.3, rung: 0, byCellsOffBeside: [2.4, 2.6, 0.5, 0, 0] };
const SHARE_SHADED = 0.95;

const appealOn =
  (size: Size): Appeal =>
  (loop, cell) => {
    if (loop[cell] !== ".") return hasRung(size, loop, cell) ? APPEAL.rung : APPEAL.onLoop;
    return APPEAL.byCellsOffBeside[neighbours(size)[cell].filter((other) => loop[other] === ".").length];
  };

/** Shades most of the cells that `before` had on the loop and `loop` has not, with no two side by side. */
function shaded(size: Size, loop: Loop, random: Random, before: Loop = []): Loop {
  const signs = loop.map((sign, cell) => (sign === "." && before[cell] === "#" ? "#" : sign));
  for (const cell of random.shuffled([...signs.keys()])) {
    if (signs[cell] !== "." || before[cell] === "." || !random.chance(SHARE_SHADED)) continue;
    if (neighbours(size)[cell].every((other) => signs[other] !== "#")) signs[cell] = "#";
  }
  return signs;
}

/** A loop through most cells. Of the others some are `#`, no two side by side, and the rest are `.`, for clues. */
export const randomShadedLoop = (size: Size, random: Random, checkTime: () => void): Loop =>
  shaded(size, randomLoop(size, random, appealOn(size), checkTime), random);

/** Draws a `randomShadedLoop` afresh around one cell. */
export const redrawShadedLoop = (size: Size, loop: Loop, around: Cell, random: Random): Loop =>
  shaded(size, redrawLoop(size, loop, around, random, appealOn(size)), random, loop);
