export { emptied, type PuzzleSpot, spotsOf, withRegion } from "./editing.js";
export { filledSpot, optionalSpot, type Spot } from "./spot.js";
