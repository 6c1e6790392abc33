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
export { countWords, requireCount } from "./count.js";
export { type Automaton, REJECT } from "./diagram.js";
export { requireEmptyClues, requireGivens } from "./givens.js";
export { requireGroupsAtLeast } from "./groups-at-least.js";
export { requireGroupsAtMost } from "./groups-at-most.js";
export { holds, withOptionalRules } from "./holds.js";
export {
  counted,
  type Instance,
  type Notion,
  type Place,
  type Position,
  TECHNIQUES,
  type Technique,
  type View,
} from "./instance.js";
export type { Premise } from "./ledger.js";
export { type LineTotals, requireLineTotals, requireRemainder } from "./line-totals.js";
export {
  type LoopVariables,
  loopPicture,
  loopVariables,
  requireOneLoop,
  requireSingleLoop,
  requireUnbroken,
} from "./loop.js";
export { type Amount, Model, type ModelOptions } from "./model.js";
export { type Partition, partition, requireOwners, type Territory } from "./partition.js";
export { literalsOf, type Picture } from "./picture.js";
export { Cover, type Placement, usesOf } from "./placements.js";
export { requireRooted } from "./rooted.js";
export { forbidAdjacent, forbidBlocks, forbidTouching, type Shading, shading, shadingPicture } from "./shading.js";
export { GUARD_TAG } from "./statement.js";
export { requirePattern } from "./table.js";
export { requireTotal } from "./total.js";
export { requireTuple } from "./tuples.js";
export { requireOneWay, type ShadingClue } from "./ways.js";
export { withModel } from "./with-model.js";
