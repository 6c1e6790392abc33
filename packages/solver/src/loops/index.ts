export { requireBalancedColours } from "./chessboard.js";
export { requireEvenCrossings } from "./crossings.js";
export { requireOneLoop, requireSingleLoop, requireUnbroken } from "./loop.js";
export { requirePath } from "./path.js";
export { leaveWaysOut, offLoop } from "./shaded-cells.js";
export { type LoopVariables, loopPicture, loopVariables, type NodeWords } from "./variables.js";
export { listWaysApart } from "./ways-apart.js";
