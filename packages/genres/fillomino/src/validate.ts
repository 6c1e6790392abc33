import { type Areas, checkGivens, plural, type Violation } from "@gp/genre/rules";
import { cellName, connectedGroups, edgeEnd, edgeStart } from "@gp/grid";
import type { Fillomino } from "./parse.js";

export function* validate(puzzle: Fillomino, areas: Areas): Iterable<Violation> {
  const groups = connectedGroups(
    puzzle,
    () => true,
    (one, other) => areas[one] === areas[other],
  );
  for (const cells of groups) {
    const area = areas[cells[0]];
    if (area === cells.length) continue;
    const place = cellName(puzzle, cells[0]);
    if (area === ".") yield { rule: "area", message: `The region at ${place} has no number.`, cells };
    else if (area > cells.length || area === 0) {
      const message = `The region at ${place} is numbered ${area}, but has ${plural(cells.length, "cell")}.`;
      yield { rule: "area", message, cells };
    } else {
      const message = `${cells.length} cells numbered ${area} hang together at ${place}: too many for one region, and two may not touch.`;
      yield { rule: "equal-areas", message, cells };
    }
  }
  yield* checkGivens(puzzle, puzzle.grid, areas);
  for (const edge of puzzle.borders ?? []) {
    const cells = [edgeStart(edge), edgeEnd(puzzle, edge)];
    if (areas[cells[0]] !== areas[cells[1]] || areas[cells[0]] === ".") continue;
    const names = cells.map((cell) => cellName(puzzle, cell)).join(" and ");
    yield { rule: "border", message: `${names} both hold ${areas[cells[0]]}, but a border parts them.`, cells };
  }
}

export const cluesOf = (_: Fillomino, areas: Areas): Partial<Fillomino> => ({
  grid: areas.map((area) => (area === "." ? null : area)),
});
