import { type Cell, orientations, type Polyomino, type Size, shapeFromText } from "@gp/grid";

export const LETTERS = ["L", "I", "T", "S"] as const;

export type Letter = (typeof LETTERS)[number];

const DRAWINGS: Record<Letter, string> = { L: "###/#..", I: "####", T: "###/.#.", S: "##./.##" };

/** The eighteen ways to turn and mirror the four. */
export const TETROMINOES: readonly { letter: Letter; shape: Polyomino }[] = LETTERS.flatMap((letter) =>
  orientations(shapeFromText(DRAWINGS[letter])).map((shape) => ({ letter, shape })),
);

/** The letter that some cells make, given in reading order. */
export function letterOf({ columns }: Size, cells: readonly Cell[]): Letter | undefined {
  if (cells.length !== 4) return undefined;
  const [first] = cells;
  return TETROMINOES.find(({ shape }) =>
    shape.every(
      ({ row, column }, index) =>
        Math.floor(cells[index] / columns) - Math.floor(first / columns) === row &&
        (cells[index] % columns) - (first % columns) === column - shape[0].column,
    ),
  )?.letter;
}
