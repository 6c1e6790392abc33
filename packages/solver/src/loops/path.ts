import { FALSE, type Literal, TRUE } from "@gp/engine";
import { type Cell, cellName, cells, type Grid, makeGrid } from "@gp/grid";
import { requireConnected } from "../connection/connected.js";
import type { Model } from "../model.js";
import { EarlyLoops } from "./early-loops.js";
import { limitSides, needTwoSides } from "./two-sides.js";
import type { LoopVariables } from "./variables.js";

/**
 * The joins make one open path of at least two cells, through the visited cells. Neither, one or both of its ends
 * may be `given`. It returns, for each cell, the literal that says the path ends there.
 */
export function requirePath(model: Model, path: LoopVariables, given: readonly Cell[] = []): Grid<Literal> {
  const { size, visited, joins } = path;
  if (given.length > 2 || new Set(given).size < given.length || given.some((cell) => visited[cell] === undefined))
    throw new RangeError(`a path has two different cells of its board as ends, and not ${given.join(", ")}`);
  const ends = makeGrid(size, (cell) => (given.includes(cell) ? TRUE : given.length === 2 ? FALSE : model.boolean()));
  // An end stands in for one of the two sides that a visited cell needs.
  const sidesOf = (cell: Cell): Literal[] =>
    ends[cell] === FALSE ? path.sides(cell) : [...path.sides(cell), ends[cell]];
  model.each(
    cells(size),
    () => model.teaching.loops.spareSidesWords(),
    (cell) => limitSides(model, visited[cell], sidesOf(cell)),
  );
  model.each(
    cells(size),
    (cell) => model.teaching.loops.passingWords(path, cell, ends[cell]),
    (cell) => needTwoSides(model, visited[cell], sidesOf(cell)),
  );
  if (given.length < 2) requireTwoEnds(model, path, ends);
  model.instance(
    () => model.teaching.loops.closingWords(path, "close a loop", ""),
    () => model.propagator((search, guard) => new EarlyLoops(search, guard, path, false)),
  );
  model.instance(
    () => model.teaching.loops.onePieceWords(path, "path"),
    () => requireConnected(model, size, visited, joins),
  );
  return ends;
}

function requireTwoEnds(model: Model, path: LoopVariables, ends: Grid<Literal>): void {
  const open = cells(path.size).filter((cell) => ends[cell] !== TRUE);
  model.notions(
    open.map((cell) => ends[cell]),
    (index) => {
      const here = cellName(path.size, open[index]);
      return {
        cells: model.teaching.loops.placeOf(path, open[index]) ?? [],
        holds: `the path ends at ${here}`,
        fails: `the path does not end at ${here}`,
        among: "places for an end of the path",
      };
    },
  );
  model.instance(
    () => model.teaching.shading.countWords({ name: "the path", cells: [] }, ends, 2, "end"),
    () => model.count(ends, 2),
  );
}
