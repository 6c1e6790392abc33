export { allGrids, allLoops, allPartitions } from "./candidates.js";
export { testGenre } from "./test-genre.js";
export { transformPuzzle, transformSide } from "./transform.js";
