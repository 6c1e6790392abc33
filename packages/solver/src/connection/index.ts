export { type Graph, requireConnected, requireConnectedGraph } from "./connected.js";
export { requireConnectedToBorder } from "./to-border.js";
export { forbidWalls } from "./walls.js";
