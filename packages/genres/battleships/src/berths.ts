import { type Cell, neighbours, orientations, placementsOf } from "@gp/grid";
import { forEachRun, type Model, type Pieces, type Shading, tuned } from "@gp/solver";
import type { ShipKind } from "./fleet.js";
import type { Battleships } from "./parse.js";
import { shapeOfShip } from "./ships.js";

/** Adds each place in which a ship may lie. A ship is a whole group of pieces, so the cells beside it are its shore. */
export function addBerths(model: Model, puzzle: Battleships, ships: Pieces, occupied: Shading, kind: ShipKind): void {
  const { ship } = kind;
  const adjacent = neighbours(puzzle);
  function shoreOf(cells: readonly Cell[]): readonly Cell[] {
    if (cells.length === 1) return adjacent[cells[0]];
    const shore: Cell[] = [];
    for (const cell of cells)
      for (const next of adjacent[cell]) if (!cells.includes(next) && !shore.includes(next)) shore.push(next);
    return shore;
  }

  if (typeof ship === "string") {
    for (const shape of orientations(shapeOfShip(ship), { mirror: puzzle.mirror })) {
      for (const cells of placementsOf(puzzle, shape, (cell) => !model.rulesOut(occupied[cell]))) {
        model.spend(cells.length);
        ships.place(kind, cells, { shore: shoreOf(cells) });
      }
    }
    return;
  }
  // Each cell along a ship's side meets one of its pieces at a corner, which is enough where every rule is sure to hold.
  const hasOnlyEnds = tuned(
    model,
    () => false,
    () => ship > 1 && puzzle.fleet.every((each) => typeof each === "number"),
  );
  forEachRun(model, puzzle, occupied, { length: ship }, (line, start) => {
    const cells = line.slice(start, start + ship);
    ships.place(kind, cells, { shore: hasOnlyEnds ? endsOf(line, start, start + ship) : shoreOf(cells) });
  });
}

function endsOf(line: readonly Cell[], start: number, end: number): Cell[] {
  if (start === 0) return end < line.length ? [line[end]] : [];
  return end < line.length ? [line[start - 1], line[end]] : [line[start - 1]];
}
