export { type Arm, type ArmClue, forEachArmClue, requireArmSum, requireEqualArms, requireUnequalArms } from "./arms.js";
export { type BridgeVariables, bridgeVariables, forbidCrossing } from "./bridges.js";
export { requireBalancedColours } from "./chessboard.js";
export { requireEvenCrossings, requireOneLoop, requireSingleLoop, requireUnbroken } from "./loop.js";
export {
  type MultiEdgeOptions,
  type MultiEdges,
  multiEdges,
  type Pair,
  requireDegree,
  requireLinkedUp,
} from "./multi-edges.js";
export { requirePath } from "./path.js";
export { forEachStretch, type Pointer } from "./pointers.js";
export { leaveWaysOut, listWaysApart, offLoop, tryFullPlace } from "./shaded-cells.js";
export { tuneSides } from "./side-tuning.js";
export { type LoopOptions, type LoopVariables, loopPicture, loopVariables, type NodeWords } from "./variables.js";
export { type BorderedRegion, requireOneVisit, teachOneVisit } from "./visits.js";
export { watchWaysOut } from "./ways-out.js";
