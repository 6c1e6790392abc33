export { forbidCornerContact, forbidOverlaps, requireOnlyPieces } from "./cover.js";
export { Cover } from "./deprecated.js";
export { type RegionPatterns, RegionPieces } from "./homes.js";
export { requirePlaced } from "./kinds.js";
export { type LineTotals, requireLineTotals, requireRemainder } from "./line-totals.js";
export { teachCrowdedLines, teachLongPieces, teachRoomInLines } from "./patterns.js";
export { type PieceKind, type PiecePlace, Pieces, type Placement, piecesPicture, usesOf } from "./pieces.js";
export { forEachRun } from "./runs.js";
