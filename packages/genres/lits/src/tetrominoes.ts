import { type Cell, orientations, type Regions, type Size, shapeFromText } from "@gp/grid";
import { LETTERS, type Letter } from "./letters.js";

export interface Tetromino {
  readonly letter: Letter;
  /** In reading order. */
  readonly cells: readonly Cell[];
}

const DRAWINGS: Record<Letter, string> = { L: "###/#..", I: "####", T: "###/.#.", S: "##./.##" };

/** The eighteen ways to turn and mirror the four, each as the steps from its first cell to the other three. */
const FORMS = LETTERS.flatMap((letter) =>
  orientations(shapeFromText(DRAWINGS[letter])).map(([first, ...rest]) => ({
    letter,
    steps: rest.map(({ row, column }) => ({ down: row, right: column - first.column })),
  })),
);

/** Every tetromino that lies inside a region, whose cells are in reading order. */
export function tetrominoesIn(
  { columns, regions }: Size & { readonly regions: Regions },
  region: readonly Cell[],
): Tetromino[] {
  const found: Tetromino[] = [];
  // The last three cells have too few after them.
  for (let index = 0; index + 3 < region.length; index++) {
    const first = region[index];
    const column = first % columns;
    const reach = ({ down, right }: { down: number; right: number }): Cell | undefined => {
      const cell = first + down * columns + right;
      const isInside = column + right >= 0 && column + right < columns && cell < regions.length;
      return isInside && regions[cell] === regions[first] ? cell : undefined;
    };
    for (const { letter, steps } of FORMS) {
      const second = reach(steps[0]);
      const third = second && reach(steps[1]);
      const fourth = third && reach(steps[2]);
      if (second && third && fourth) found.push({ letter, cells: [first, second, third, fourth] });
    }
  }
  return found;
}
