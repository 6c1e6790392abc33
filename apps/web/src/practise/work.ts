import { blankMarks, type Genre, type Mark, type Marks, type Puzzle } from "@gp/genre";
import { cellName, type Grid, makeGrid } from "@gp/grid";

/** A solver's marks, and the candidates that they have pencilled in. */
export interface Work extends Marks {
  readonly pencil?: Grid<readonly Mark[]> | undefined;
}

const PENCIL = /^\/\/ pencil: (.*)$/m;

/** Work is the puzzle's `progress`. That has no room for candidates, so they go into a comment. */
export function printPencil(puzzle: Puzzle, { pencil = [] }: Work): string {
  const cells = pencil.flatMap((marks, cell) => (marks.length > 0 ? `${cellName(puzzle, cell)}=${marks.join()}` : []));
  return cells.length > 0 ? `// pencil: ${cells.join(" ")}\n` : "";
}

export function workIn(genre: Genre, puzzle: Puzzle, text: string, progress = blankMarks(puzzle)): Work {
  const listed = PENCIL.exec(text)?.[1].split(" ") ?? [];
  const byCell = new Map(listed.map((each) => each.split("=")).map(([name, marks = ""]) => [name, marks.split(",")]));
  const palette = genre.definition.solution.palette(puzzle);
  const pencil = makeGrid(puzzle, (cell) =>
    palette.filter((mark) => byCell.get(cellName(puzzle, cell))?.includes(`${mark}`)),
  );
  return { ...progress, pencil };
}

/** The candidates that are to be seen: a mark hides those of its cell. */
export const visiblePencil = ({ cells, pencil }: Work): Work["pencil"] =>
  pencil?.map((marks, cell) => (cells[cell] === null ? marks.map((mark) => (mark === "." ? "×" : mark)) : []));
