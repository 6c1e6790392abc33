import { cornerWords, coverWords, overlapWords, teachOnlyPieces } from "./cover-hints.js";
import { placedWords, teachPlaced } from "./kind-hints.js";
import { teachCrowdedLines, teachRoomInLines } from "./line-room.js";
import { teachLongPieces } from "./long-pieces.js";
import { claimOf, notionOf } from "./piece-words.js";
import { makeUpWords, remainderWords, teachWeight } from "./total-hints.js";

export const pieces = {
  claimOf,
  cornerWords,
  coverWords,
  makeUpWords,
  notionOf,
  overlapWords,
  placedWords,
  remainderWords,
  teachCrowdedLines,
  teachLongPieces,
  teachOnlyPieces,
  teachPlaced,
  teachRoomInLines,
  teachWeight,
};
