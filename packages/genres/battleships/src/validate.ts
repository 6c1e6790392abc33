import { checkLines, type LineRule, lineClues, plural, type Shaded, type Violation } from "@gp/genre/rules";
import {
  type Cell,
  cellName,
  congruenceClass,
  connectedGroups,
  makeGrid,
  rowOf,
  shapeFromText,
  shapeOf,
  touching,
} from "@gp/grid";
import { type Battleships, GIVEN_NAMES, type Given } from "./parse.js";
import { pieceAt } from "./pieces.js";
import type { Ship } from "./ships.js";

const nameOf = (given: Given): string => (given === "~" ? "sea" : `a ${GIVEN_NAMES[given]}`);

const piecesInLine = (occupied: Shaded): LineRule<number> => ({
  rule: "line-count",
  measure: (line) => line.reduce((count, cell) => (occupied[cell] ? count + 1 : count), 0),
  describe: (count) => plural(count, "ship piece"),
});

export function* validate(puzzle: Battleships, occupied: Shaded): Iterable<Violation> {
  const isShip = (cell: Cell): boolean => occupied[cell];
  const ships = connectedGroups(puzzle, isShip);
  yield* checkFleet(puzzle, ships);
  yield* checkApart(puzzle, occupied, ships);
  yield* checkLines(puzzle, "top", puzzle.top, piecesInLine(occupied));
  yield* checkLines(puzzle, "left", puzzle.left, piecesInLine(occupied));
  for (let cell = 0; cell < occupied.length; cell++) {
    const given = puzzle.grid[cell];
    if (given === null) continue;
    const found = pieceAt(puzzle, isShip, cell);
    if (found === given || (given === "#" && found !== "~")) continue;
    const message = `Cell ${cellName(puzzle, cell)} is ${found === "#" ? "a bend" : nameOf(found)}, but ${nameOf(given)} is given there.`;
    yield { rule: "given", message, cells: [cell] };
  }
}

function shipOn(puzzle: Battleships, cells: readonly Cell[]): Ship {
  const [first] = cells;
  const isStraight =
    cells.every((cell) => rowOf(puzzle, cell) === rowOf(puzzle, first)) ||
    cells.every((cell) => (cell - first) % puzzle.columns === 0);
  return isStraight ? cells.length : congruenceClass(shapeOf(puzzle, cells), { mirror: puzzle.mirror });
}

function checkFleet(puzzle: Battleships, ships: readonly Cell[][]): Violation[] {
  const wanted = puzzle.fleet.map((ship) =>
    typeof ship === "number" ? ship : congruenceClass(shapeFromText(ship), { mirror: puzzle.mirror }),
  );
  const found = new Map<Ship, Cell[][]>();
  for (const ship of wanted) found.set(ship, []);
  for (const cells of ships) {
    const ship = shipOn(puzzle, cells);
    if (!found.get(ship)?.push(cells)) found.set(ship, [cells]);
  }
  const faults: Violation[] = [];
  for (const [ship, alike] of found) {
    const count = wanted.filter((each) => each === ship).length;
    if (alike.length === count) continue;
    const form = typeof ship === "number" ? `of length ${ship}` : `shaped ${ship}`;
    const message = `The grid has ${plural(alike.length, "ship")} ${form}, but the fleet has ${count || "none"}.`;
    // A bend that no ship of the fleet has is where two ships touch.
    const isForeign = typeof ship === "string" && count === 0;
    faults.push({ rule: "fleet", message, cells: alike.flat(), ...(isForeign && { alsoBreaks: "no-touching" }) });
  }
  return faults;
}

function checkApart(puzzle: Battleships, occupied: Shaded, ships: readonly Cell[][]): Violation[] {
  const around = touching(puzzle);
  const faults: Violation[] = [];
  for (const ship of ships) {
    for (const cell of ship) {
      for (const other of around[cell]) {
        if (other < cell || !occupied[other] || ship.includes(other)) continue;
        const message = `The ships at ${cellName(puzzle, cell)} and ${cellName(puzzle, other)} touch at a corner.`;
        faults.push({ rule: "no-touching", message, cells: [cell, other] });
      }
    }
  }
  return faults;
}

export const cluesOf = (puzzle: Battleships, occupied: Shaded): Partial<Battleships> => ({
  top: lineClues(puzzle, "top", piecesInLine(occupied)),
  left: lineClues(puzzle, "left", piecesInLine(occupied)),
  grid: makeGrid(puzzle, (cell) => pieceAt(puzzle, (other) => occupied[other], cell)),
});
