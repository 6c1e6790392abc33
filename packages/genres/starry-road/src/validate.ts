import { checkEveryCell, checkOneLoop, plural, type Violation } from "@gp/genre/rules";
import {
  type Cell,
  cellName,
  cellsWhere,
  edgeEnd,
  edgeStart,
  type Loop,
  lineName,
  linesFrom,
  loopEdges,
  regionCells,
  touching,
} from "@gp/grid";
import { STAR, type StarryRoad } from "./parse.js";

export function* validate(puzzle: StarryRoad, loop: Loop): Iterable<Violation> {
  yield* checkOneLoop(puzzle, loop);
  yield* checkEveryCell(puzzle, loop, "a star");
  const isStar = (cell: Cell): boolean => loop[cell] === STAR;
  for (const side of ["left", "top"] as const) {
    for (const [index, cells] of linesFrom(puzzle, side).entries()) {
      const stars = cells.filter(isStar).length;
      if (stars !== 1)
        yield {
          rule: "line-star",
          message: `Found ${plural(stars, "star")} in ${lineName(side, index)}, not 1.`,
          cells,
        };
    }
  }
  for (const star of cellsWhere(loop, (sign) => sign === STAR)) {
    for (const other of touching(puzzle)[star]) {
      if (other < star || !isStar(other)) continue;
      const message = `The stars at ${cellName(puzzle, star)} and ${cellName(puzzle, other)} touch.`;
      yield { rule: "stars-apart", message, cells: [star, other] };
    }
  }
  const crossings = crossingsByRegion(puzzle, loop);
  for (const [region, cells] of regionCells(puzzle.regions).entries()) {
    const name = `region at ${cellName(puzzle, cells[0])}`;
    const stars = cells.filter(isStar).length;
    if (stars !== 1) yield { rule: "region-star", message: `The ${name} has ${plural(stars, "star")}, not 1.`, cells };
    const crossed = crossings.get(region) ?? 0;
    if (crossed === 2) continue;
    const message = `The loop crosses the border of the ${name} ${crossed === 1 ? "once" : `${crossed} times`}, not twice.`;
    yield { rule: "region-visit", message, cells };
  }
}

function crossingsByRegion(puzzle: StarryRoad, loop: Loop): Map<number | null, number> {
  const crossings = new Map<number | null, number>();
  for (const edge of loopEdges(puzzle, loop)) {
    const one = puzzle.regions[edgeStart(edge)];
    const other = puzzle.regions[edgeEnd(puzzle, edge)];
    if (one !== other) for (const region of [one, other]) crossings.set(region, (crossings.get(region) ?? 0) + 1);
  }
  return crossings;
}
