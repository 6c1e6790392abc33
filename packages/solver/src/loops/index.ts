export { requireBalancedColours } from "./chessboard.js";
export {
  type LoopVariables,
  loopPicture,
  loopVariables,
  requireOneLoop,
  requireSingleLoop,
  requireUnbroken,
} from "./loop.js";
