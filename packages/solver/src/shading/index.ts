export { forbidLongRuns } from "./runs.js";
export {
  forbidAdjacent,
  forbidBlocks,
  forbidTouching,
  type Shading,
  shading,
  shadingPicture,
  unshaded,
} from "./shading.js";
export { requirePattern } from "./table.js";
export { requireOneWay, type ShadingClue } from "./ways.js";
