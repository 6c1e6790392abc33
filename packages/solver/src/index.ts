export {
  type Causes,
  FALSE,
  type Literal,
  not,
  OutOfTime,
  type Propagator,
  type Search,
  TooLarge,
  TRUE,
} from "@gp/engine";
export { requireAccepted, requireAcceptedIfSmall } from "./automaton.js";
export { requireBalancedColours } from "./chessboard.js";
export { Choice, choice, choices, requireAllDifferent, requireEach } from "./choice.js";
export { type Graph, requireConnected, requireConnectedGraph } from "./connected.js";
export { type Automaton, REJECT } from "./diagram.js";
export { requireGivens } from "./givens.js";
export { requireGroupsAtLeast } from "./groups-at-least.js";
export { requireGroupsAtMost } from "./groups-at-most.js";
export { type LineTotals, requireLineTotals, requireRemainder } from "./line-totals.js";
export { type LoopVariables, loopPicture, loopVariables, requireSingleLoop } from "./loop.js";
export { type Amount, GUARD_TAG, Model, type ModelOptions } from "./model.js";
export { type Partition, partition, requireOwners, type Territory } from "./partition.js";
export { literalsOf, type Picture } from "./picture.js";
export { Cover, type Placement, usesOf } from "./placements.js";
export type { Premise } from "./premises.js";
export { requireRooted } from "./rooted.js";
export { forbidAdjacent, forbidBlocks, type Shading, shading, shadingPicture } from "./shading.js";
export { requirePattern } from "./table.js";
export { requireTotal } from "./total.js";
export { requireTuple } from "./tuples.js";
export { withModel } from "./with-model.js";
