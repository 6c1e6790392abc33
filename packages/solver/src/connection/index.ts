export { type Barrier, type Graph, requireConnected, requireConnectedGraph } from "./connected.js";
export { teachBarriers, teachCornerParity, teachHalfTurn, teachNoUnshadedBlocks, teachTwoHalves } from "./patterns.js";
export { requireConnectedToBorder } from "./to-border.js";
export { forbidWalls } from "./walls.js";
