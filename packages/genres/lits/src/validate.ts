import { checkConnected, checkNo2x2, plural, type Violation } from "@gp/genre/rules";
import { borderEdges, type Cell, cellName, cellsWhere, edgeEnd, edgeStart, regionCells } from "@gp/grid";
import { letterOf } from "./letters.js";
import type { Lits, LitsSolution } from "./parse.js";

export function* validate(puzzle: Lits, solution: LitsSolution): Iterable<Violation> {
  const isShaded = (cell: Cell): boolean => solution[cell] !== ".";
  for (const cell of cellsWhere(puzzle.regions, (region, cell) => region === null && isShaded(cell))) {
    yield { rule: "tetromino", message: `${cellName(puzzle, cell)} is shaded, but lies in no region.`, cells: [cell] };
  }
  for (const region of regionCells(puzzle.regions)) {
    const shaded = region.filter(isShaded);
    const letter = letterOf(puzzle, shaded);
    if (letter && shaded.every((cell) => solution[cell] === letter)) continue;
    const fault = letter
      ? `holds the shape ${letter}, but its cells are not all written ${letter}`
      : shaded.length === 4
        ? "has four shaded cells that make no L, I, T or S"
        : `has ${plural(shaded.length, "shaded cell")}, not 4`;
    yield { rule: "tetromino", message: `The region at ${cellName(puzzle, region[0])} ${fault}.`, cells: region };
  }
  for (const edge of borderEdges(puzzle, puzzle.regions)) {
    const letter = solution[edgeStart(edge)];
    if (letter === "." || letter === "#" || letter !== solution[edgeEnd(puzzle, edge)]) continue;
    const cells = [edgeStart(edge), edgeEnd(puzzle, edge)];
    yield {
      rule: "different-shapes",
      message: `Two ${letter} shapes share an edge at ${cellName(puzzle, cells[0])}.`,
      cells,
    };
  }
  yield* checkConnected(puzzle, isShaded);
  yield* checkNo2x2(puzzle, isShaded);
}
