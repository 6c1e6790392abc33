import { cornerWords, overlapWords, teachOnlyPieces } from "./cover-hints.js";
import { likeShapesWords, regionPatterns } from "./home-hints.js";
import { teachPlaced } from "./kind-hints.js";
import { teachCrowdedLines, teachRoomInLines } from "./line-room.js";
import { teachLongPieces } from "./long-pieces.js";
import { claimOf, notionOf } from "./piece-words.js";
import { remainderWords, teachWeight } from "./total-hints.js";

export const pieces = {
  claimOf,
  cornerWords,
  likeShapesWords,
  notionOf,
  overlapWords,
  regionPatterns,
  remainderWords,
  teachCrowdedLines,
  teachLongPieces,
  teachOnlyPieces,
  teachPlaced,
  teachRoomInLines,
  teachWeight,
};
