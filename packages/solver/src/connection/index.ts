export { type Barrier, type Graph, requireConnected, requireConnectedGraph, teachBarriers } from "./connected.js";
export { requireConnectedToBorder } from "./to-border.js";
export { forbidWalls } from "./walls.js";
