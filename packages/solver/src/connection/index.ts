export { type Graph, requireConnected, requireConnectedGraph } from "./connected.js";
