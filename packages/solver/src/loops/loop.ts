import { cells, makeGrid } from "@gp/grid";
import { requireConnected } from "../connection/connected.js";
import type { Model } from "../model.js";
import { colourFaces } from "./faces.js";
import { LoopPaths } from "./loop-paths.js";
import { limitSides, lookUpSides, needTwoSides } from "./two-sides.js";
import type { LoopVariables } from "./variables.js";

/** The paths alone settle most puzzles. Faces add parity, and a flood sees a part that is walled off while still open. */
const CONFLICTS_BEFORE_FACES = 50;
const CONFLICTS_BEFORE_FLOOD = 300;
const AT_AN_OPEN_END = 3;

/** The joins make one closed loop through the visited cells. State the clues first: less is then left to build. */
export function requireSingleLoop(model: Model, loop: LoopVariables): void {
  model.regardless(() => requireUnbroken(model, loop));
  requireOneLoop(model, loop);
}

/** Lines neither branch nor end: a visited cell has two of its edges, and any other has none. */
export function requireUnbroken(model: Model, loop: LoopVariables): void {
  const { size, visited } = loop;
  if (model.foldsClues && model.isUnconditional && lookUpSides(model, loop)) return;
  const sides = makeGrid(size, (cell) => loop.sides(cell));
  model.each(
    cells(size),
    () => model.teaching.loops.spareSidesWords(),
    (cell) => limitSides(model, visited[cell], sides[cell]),
  );
  model.each(
    cells(size),
    (cell) => model.teaching.loops.throughWords(loop, cell),
    (cell) => needTwoSides(model, visited[cell], sides[cell]),
  );
}

/** Lines that are `requireUnbroken` make just one loop. */
export function requireOneLoop(model: Model, loop: LoopVariables): void {
  const { size, visited, joins } = loop;
  model.instance(
    () => model.teaching.loops.someLoopWords(loop),
    () => model.requireAny(visited),
  );
  if (model.foldsClues && model.isUnconditional) {
    model.propagator((search, guard) => new LoopPaths(search, guard, loop));
    tryOpenEnds(model, loop);
    model.ifHard(CONFLICTS_BEFORE_FACES, () => colourFaces(model, loop));
    model.ifHard(CONFLICTS_BEFORE_FLOOD, () => requireConnected(model, size, visited, joins));
    return;
  }
  if (model.isTaught)
    model.instance(
      () => model.teaching.loops.earlyLoopWords(loop),
      () => model.propagator((search, guard) => new model.teaching.loops.EarlyLoops(search, guard, loop)),
    );
  model.instance(
    () => model.teaching.loops.onePieceWords(loop, "loop"),
    () => requireConnected(model, size, visited, joins),
  );
}

/** The fewer ways a line has to go on, the more follows from a guess at one. */
function tryOpenEnds(model: Model, loop: LoopVariables): void {
  loop.visited.forEach((visited, cell) => {
    if (!model.knows(visited)) return;
    const open = loop.sides(cell).filter((side) => !model.knows(side) && !model.rulesOut(side));
    for (const side of open) model.tryFirst(side, AT_AN_OPEN_END / open.length);
  });
}

/** For hints: a loop leaves any area as often as it enters. It follows from `requireUnbroken`, but only by counting. */
export function requireEvenCrossings(model: Model, loop: LoopVariables): void {
  model.pattern(() =>
    model.teaching.loops.keepCrossingsEven(model, loop, () => model.teaching.loops.crossingWords(loop)),
  );
}
