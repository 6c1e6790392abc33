export { type LineTotals, requireLineTotals, requireRemainder } from "./line-totals.js";
export { Cover, type Placement, usesOf } from "./placements.js";
