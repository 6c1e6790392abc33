export { type Board, isSquareGrid } from "./board.js";
export { cellsBeside, corners, graphBoard, hexagonal, sidesOf, torus } from "./boards.js";
export {
  type Cell,
  cellAt,
  cellCount,
  cellName,
  cellsWhere,
  centreOf,
  columnOf,
  differingCells,
  distance,
  type Grid,
  makeGrid,
  type Point,
  pointOf,
  rowOf,
  type Size,
  times,
} from "./cells.js";
export { connectedGroups, cutCells, distancesFrom, reachFrom } from "./connectivity.js";
export { type CutListener, CutWalk } from "./cut-walk.js";
export { DIRECTIONS, type Direction, isVertical, opposite, ray, sightLines, step } from "./directions.js";
export {
  type Edge,
  edgeBetween,
  edgeEnd,
  edgeEnds,
  edgeFrom,
  edgeSlots,
  edgeStart,
  edges,
  edgesAround,
  runsDown,
} from "./edges.js";
export { cells, columnsOf, type Line, lineName, linesFrom, rowsOf, runsOf, SIDES, type Side } from "./lines.js";
export {
  exitsOf,
  follow,
  isOnLoop,
  isStraight,
  isTurn,
  LOOP_PIECES,
  type Loop,
  type LoopPiece,
  loopEdges,
  loopFromEdges,
  looseEnds,
  strands,
} from "./loops.js";
export { nameCells } from "./names.js";
export { type Block, blocks, neighbours, rim, ring, touching } from "./neighbourhoods.js";
export { besideLine, bySide, outsidePlace } from "./outside.js";
export { perSize } from "./per-size.js";
export { linePlaces, type Place, regionPlaces } from "./places.js";
export {
  areCongruent,
  boundsOf,
  congruenceClass,
  orientations,
  type Polyomino,
  placementsOf,
  polyomino,
  shapeFromText,
  shapeOf,
  shapeToText,
  transformShape,
} from "./polyominoes.js";
export { type Random, seededRandom } from "./random.js";
export { bridgeEnds, randomBridges, recountBridge } from "./random-bridges.js";
export { randomCrossword } from "./random-crossword.js";
export { randomIslands } from "./random-islands.js";
export { type Appeal, hasRung, randomLoop, redrawLoop } from "./random-loops.js";
export { growRegions, handOvers } from "./random-regions.js";
export { randomShadedLoop, redrawShadedLoop } from "./random-shaded-loops.js";
export {
  borderEdges,
  type Regions,
  regionCells,
  regionGraph,
  regionsFromGroups,
  regionsFromLabels,
} from "./regions.js";
export { type SidePlace, sidePlaces, sidesUsed } from "./side-places.js";
export {
  type Bridges,
  bridgeSign,
  bridgesIn,
  bridgesOn,
  cellsShowing,
  layBridges,
  type Span,
  spansBetween,
} from "./spans.js";
export { SYMMETRIES, type Symmetry, transformCell, transformGrid, transformSize } from "./symmetries.js";
