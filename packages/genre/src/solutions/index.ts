export { type Areas, areaSolution } from "./areas.js";
export { blankMarks, type Mark, type Marks, type SolutionKind } from "./kind.js";
export { loopSolution } from "./loop.js";
export { partitionSolution } from "./partition.js";
export { readCellProgress } from "./progress.js";
export { markedSolution, SHADED_SPELLINGS, type Shaded, shadingSolution } from "./shading.js";
export { sideLoopSolution } from "./sides.js";
export { type Symbols, symbolSolution } from "./symbols.js";
export { isSolved, withGivens } from "./work.js";
