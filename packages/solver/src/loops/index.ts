export { requireBalancedColours } from "./chessboard.js";
export { requireOneLoop, requireSingleLoop, requireUnbroken } from "./loop.js";
export { requirePath } from "./path.js";
export { type LoopVariables, loopPicture, loopVariables, type NodeWords } from "./variables.js";
