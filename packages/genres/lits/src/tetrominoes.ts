import { type Cell, columnOf, orientations, type Regions, rowOf, type Size, shapeFromText } from "@gp/grid";

export const LETTERS = ["L", "I", "T", "S"] as const;

export type Letter = (typeof LETTERS)[number];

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

/** The letter that some cells make, given in reading order. */
export function letterOf(size: Size, [first, ...rest]: readonly Cell[]): Letter | undefined {
  if (rest.length !== 3) return undefined;
  const downs = rest.map((cell) => rowOf(size, cell) - rowOf(size, first));
  const rights = rest.map((cell) => columnOf(size, cell) - columnOf(size, first));
  return FORMS.find(({ steps }) =>
    steps.every(({ down, right }, index) => down === downs[index] && right === rights[index]),
  )?.letter;
}

/** Every tetromino that lies inside a region. */
export function tetrominoesIn(
  { columns, regions }: Size & { readonly regions: Regions },
  region: readonly Cell[],
): Tetromino[] {
  const found: Tetromino[] = [];
  for (const first of region) {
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
