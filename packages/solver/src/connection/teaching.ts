import { connectPastBarriers } from "./barriers.js";
import { borderWords, connectedWords, wallWords } from "./connected-words.js";
import { connectBothHalves, forbidUnshadedBlocks } from "./halves.js";
import { keepOffGaps, swapByHalfTurn } from "./theorems.js";

export const connection = {
  keepOffGaps,
  swapByHalfTurn,
  borderWords,
  connectBothHalves,
  forbidUnshadedBlocks,
  connectPastBarriers,
  connectedWords,
  wallWords,
};
