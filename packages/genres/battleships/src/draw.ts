import {
  type Drawing,
  drawEach,
  drawOutside,
  type LegendEntry,
  MAX_SIDE,
  type Marks,
  type SceneItem,
  type SceneSymbol,
  symbolIn,
} from "@gp/genre/rules";
import { neighbours } from "@gp/grid";
import type { Battleships, Given } from "./parse.js";
import { pieceAt } from "./pieces.js";
import { type Ship, shapeOfShip } from "./ships.js";

const SYMBOLS: Record<Given, SceneSymbol> = {
  "~": "waves",
  O: "ship-single",
  "<": "ship-left",
  ">": "ship-right",
  "^": "ship-top",
  v: "ship-bottom",
  "+": "ship-middle",
  "#": "ship-piece",
};

const drawInFleet = (ship: Ship): LegendEntry =>
  typeof ship === "number" && ship > MAX_SIDE
    ? { kind: "text", text: `${ship}` }
    : { kind: "ship", shape: shapeOfShip(ship) };

export const draw = (puzzle: Battleships): Drawing => ({
  gridLines: "solid",
  items: [
    ...drawOutside(puzzle, "top", puzzle.top),
    ...drawOutside(puzzle, "left", puzzle.left),
    ...drawEach(puzzle.grid, (given, cell) => symbolIn(puzzle, cell, SYMBOLS[given])),
  ],
  legend: { title: puzzle.mirror ? "Fleet (may be mirrored)" : "Fleet", entries: puzzle.fleet.map(drawInFleet) },
});

/** A piece takes its form once the cells beside it are decided. */
export function drawShips({ cells }: Marks, puzzle: Battleships): SceneItem[] {
  return drawEach(cells, (mark, cell) => {
    if (mark !== "#") return [];
    const isDecided = neighbours(puzzle)[cell].every((other) => cells[other] !== null || puzzle.grid[other] === "~");
    const piece = pieceAt(puzzle, (other) => cells[other] === "#", cell);
    if (piece !== "+" && !isDecided) return puzzle.grid[cell] ? [] : symbolIn(puzzle, cell, "ship-piece");
    return symbolIn(puzzle, cell, SYMBOLS[piece === "#" ? "+" : piece]);
  });
}
