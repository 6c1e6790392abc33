export { emptied, type PuzzleSpot, spotsOf, withRegion } from "./editing.js";
export { resized } from "./resizing.js";
export { filledSpot, optionalSpot, type Spot } from "./spot.js";
export {
  type ListEntry,
  layoutFault,
  listsOf,
  printWorkpiece,
  readWorkpiece,
  sketchOf,
  type Workpiece,
} from "./workpiece.js";
