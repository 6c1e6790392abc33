import { withArmCases } from "./arm-cases.js";
import { chessboardWords } from "./chessboard-words.js";
import { crossingWords } from "./crossing-words.js";
import { keepCrossingsEven } from "./crossings.js";
import { EarlyLoops } from "./early-loops.js";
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
import { crossEachBorderOnce, visitInOnePiece } from "./visit-patterns.js";
import { visitWords } from "./visit-words.js";
import { listWaysApart } from "./ways-apart.js";
import { waysOutWords } from "./ways-out-words.js";

export const loops = {
  chessboardWords,
  closingWords,
  crossEachBorderOnce,
  crossingBridgeWords,
  crossingWords,
  degreeWords,
  EarlyLoops,
  earlyLoopWords,
  fullWords,
  insideWords,
  keepCrossingsEven,
  linkedWords,
  listWaysApart,
  onePieceWords,
  passingWords,
  placeOf,
  someLoopWords,
  spareSidesWords,
  stateSidePatterns,
  stateWindingThrees,
  throughWords,
  visitInOnePiece,
  visitWords,
  waysOutWords,
  withArmCases,
};
