import { asGivens, checkGivens, checkLines, type LineRule, lineClues, plural, type Violation } from "@gp/genre/rules";
import { cellName, cellsWhere, edgeEnd, edgeStart, edges, regionCells } from "@gp/grid";
import type { Magnets, MagnetsSolution, Pole } from "./parse.js";

/** What each list of outside clues counts. */
const COUNTS = [
  { field: "topPlus", side: "top", pole: "+" },
  { field: "topMinus", side: "top", pole: "-" },
  { field: "leftPlus", side: "left", pole: "+" },
  { field: "leftMinus", side: "left", pole: "-" },
] as const;

export function* validate(puzzle: Magnets, solution: MagnetsSolution): Iterable<Violation> {
  for (const cell of cellsWhere(puzzle.regions, (plate, cell) => plate === null && solution[cell] !== ".")) {
    yield {
      rule: "plate",
      message: `Cell ${cellName(puzzle, cell)} holds a sign, but lies in no plate.`,
      cells: [cell],
    };
  }
  for (const cells of regionCells(puzzle.regions)) {
    if ((solution[cells[0]] === ".") === (solution[cells[1]] === ".")) continue;
    yield { rule: "plate", message: `The plate at ${cellName(puzzle, cells[0])} holds only one sign.`, cells };
  }
  for (const edge of edges(puzzle)) {
    const sign = solution[edgeStart(edge)];
    if (sign === "." || sign !== solution[edgeEnd(puzzle, edge)]) continue;
    const cells = [edgeStart(edge), edgeEnd(puzzle, edge)];
    const [plate, other] = cells.map((cell) => puzzle.regions[cell]);
    yield {
      rule: "like-poles",
      message: `Two ${sign} signs share an edge at ${cellName(puzzle, cells[0])}.`,
      cells,
      ...(plate !== null && plate === other && { alsoBreaks: "plate" }),
    };
  }
  for (const { field, side, pole } of COUNTS) yield* checkLines(puzzle, side, puzzle[field], counting(solution, pole));
  yield* checkGivens(puzzle, puzzle.grid, solution);
}

const counting = (solution: MagnetsSolution, pole: Pole): LineRule<number> => ({
  rule: "count",
  measure: (line) => line.filter((cell) => solution[cell] === pole).length,
  describe: (found) => plural(found, `${pole} sign`),
});

export const cluesOf = (puzzle: Magnets, solution: MagnetsSolution): Partial<Magnets> => ({
  ...Object.fromEntries(
    COUNTS.map(({ field, side, pole }) => [field, lineClues(puzzle, side, counting(solution, pole))]),
  ),
  grid: asGivens(solution).map((sign, cell) => (puzzle.regions[cell] === null ? null : sign)),
});
