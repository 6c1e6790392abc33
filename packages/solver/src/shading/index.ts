export { forbidChequers } from "./chequers.js";
export { countInClusters, fitApart, teachWaysToFit } from "./fitting.js";
export { countLeftovers, weighRegions } from "./leftovers.js";
export { type Pairing, requirePairing, teachEitherPlace } from "./pairing.js";
export { forbidLongRuns } from "./runs.js";
export {
  forbidAdjacent,
  forbidBlocks,
  forbidChequer,
  forbidTouching,
  type Shading,
  shading,
  shadingPicture,
  unshaded,
} from "./shading.js";
export { forbidLooseCorners, requireSnake, type SnakeVariables, snakeVariables, teachTightLine } from "./snake.js";
export { requirePattern } from "./table.js";
export { requireOneWay, type ShadingClue } from "./ways.js";
