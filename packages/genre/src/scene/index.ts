export { drawEach, drawOutside, drawRegions, outside, symbolIn, textIn } from "./drawing.js";
export { plainEntry, shapeOfSymbol } from "./released.js";
export type { Drawing, Emblem, Legend, LegendEntry, Scene, SceneItem, SceneSymbol } from "./scene.js";
export type { SymbolShape } from "./shapes.js";
