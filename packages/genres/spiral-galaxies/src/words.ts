import { cellName } from "@gp/grid";
import { cellsUnder, lettered } from "./circles.js";
import type { SpiralGalaxies } from "./parse.js";

/** Names a circle by the letter that it is drawn with: `circle A`, or `circle A at r1c2` where that letter repeats. */
export function circleNamer(puzzle: SpiralGalaxies): (owner: number) => string {
  let drawn: ReturnType<typeof lettered> | undefined;
  return (owner) => {
    drawn ??= lettered(puzzle.galaxies);
    const circle = puzzle.galaxies[owner];
    const letter =
      circle.letter ?? drawn.find(({ row, column }) => row === circle.row && column === circle.column)?.letter;
    const isRepeated = drawn.filter((each) => each.letter === letter).length > 1;
    return `circle ${letter}${isRepeated ? ` at ${cellName(puzzle, cellsUnder(puzzle, circle)[0])}` : ""}`;
  };
}
