import { type Cell, cellAt, columnsOf, type Line, rowsOf } from "@gp/grid";
import { type Cover, type Literal, type Model, not, type Shading, TRUE } from "@gp/solver";
import type { Hull } from "./hulls.js";
import type { Battleships } from "./parse.js";

/**
 * Orders the first guesses, too faintly to outweigh a conflict: ships through a known piece, then large ships, and
 * of those the topmost, which packs a crowded fleet tightly.
 */
function priorityOf(cells: readonly Cell[], holdsKnownPiece: boolean): number {
  return (holdsKnownPiece ? 0.2 : 0) + 0.01 * cells.length - 1e-7 * cells[cells.length >> 1];
}

/** Adds a literal for each place in which a hull may still lie. Where it does, the shore around it is sea. */
export function addBerths(
  model: Model,
  puzzle: Battleships,
  occupied: Shading,
  cover: Cover,
  hull: Hull,
  berths: Literal[],
): void {
  const offsets = hull.shape.map(({ row, column }) => row * puzzle.columns + column);
  // One array of each serves every place.
  const cells: Cell[] = [...offsets];
  const shore = hull.shore.map(() => TRUE);

  /** `spare` is how many pieces the ship may add to those that are known. */
  function tryAt(top: number, left: number, spare: number): void {
    let added = 0;
    for (let piece = 0; piece < offsets.length; piece++) {
      cells[piece] = top * puzzle.columns + left + offsets[piece];
      if (model.rulesOut(occupied[cells[piece]])) return;
      if (!model.knows(occupied[cells[piece]]) && ++added > spare) return;
    }
    for (let place = 0; place < shore.length; place++) {
      const cell = cellAt(puzzle, top + hull.shore[place].row, left + hull.shore[place].column);
      shore[place] = cell === undefined ? TRUE : not(occupied[cell]);
      if (model.rulesOut(shore[place])) return;
    }
    const berth = cover.place(cells);
    for (const isSea of shore) if (!model.knows(isSea)) model.implies(berth, isSea);
    model.tryFirst(berth, priorityOf(cells, added < cells.length));
    berths.push(berth);
  }

  function piecesKnownIn(line: Line): number {
    let known = 0;
    for (let place = 0; place < line.length; place++) if (model.knows(occupied[line[place]])) known++;
    return known;
  }

  const isUpright = hull.columns === 1;
  const lines = isUpright ? columnsOf(puzzle) : rowsOf(puzzle);
  const [breadth, length] = isUpright ? [1, hull.rows] : [hull.rows, hull.columns];
  for (let index = 0; index + breadth <= lines.length; index++) {
    const line = lines[index];
    model.spend(line.length * offsets.length);
    const clue = breadth === 1 && model.foldsClues ? (isUpright ? puzzle.top : puzzle.left)[index] : null;
    if (clue !== null && clue < length) continue;
    const spare = clue === null ? offsets.length : clue - piecesKnownIn(line);
    for (let start = 0; start + length <= line.length; start++) {
      if (breadth === 1 && model.rulesOut(occupied[line[start]])) continue;
      if (isUpright) tryAt(start, index, spare);
      else tryAt(index, start, spare);
    }
  }
}
