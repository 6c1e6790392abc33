import { chessboardWords } from "./chessboard-words.js";
import { crossingWords } from "./crossing-words.js";
import { keepCrossingsEven } from "./crossings.js";
import { insideWords } from "./inside-words.js";
import {
  closingWords,
  earlyLoopWords,
  onePieceWords,
  passingWords,
  placeOf,
  someLoopWords,
  spareSidesWords,
  throughWords,
} from "./loop-words.js";
import { crossingBridgeWords, degreeWords, fullWords, linkedWords } from "./multi-edge-words.js";
import { stateSidePatterns, stateWindingThrees } from "./side-patterns.js";
import { waysOutWords } from "./ways-out-words.js";

export const loops = {
  insideWords,
  stateSidePatterns,
  stateWindingThrees,
  crossingBridgeWords,
  degreeWords,
  fullWords,
  linkedWords,
  chessboardWords,
  closingWords,
  crossingWords,
  earlyLoopWords,
  keepCrossingsEven,
  onePieceWords,
  passingWords,
  placeOf,
  someLoopWords,
  spareSidesWords,
  throughWords,
  waysOutWords,
};
