export { checkBridges, checkIslandsConnected } from "./bridges.js";
export { checkClearClues } from "./clear-clues.js";
export { asGivens, checkGivens, checkLines, givensAsMarks, type LineRule, lineClues } from "./lines.js";
export { checkEveryCell, checkOneLoop, checkSideLoop, loopKey, loopLetter, ONE_LOOP, UNBROKEN } from "./loops.js";
export { checkOneSeed, regionLetterKey } from "./partitions.js";
export {
  CONNECTED,
  checkApart,
  checkConnected,
  checkCount,
  checkNo2x2,
  checkSnake,
  markedInLine,
  NO_2X2,
  snakeEnds,
  unpairedCells,
} from "./shading.js";
export { checkEachOnce, checkListed, checkNoRepeat, faultIfOblong, refuseOblong } from "./symbols.js";
