import { connectPastBarriers } from "./barriers.js";
import { borderWords, connectedWords, wallWords } from "./connected-words.js";
import { connectBothHalves, forbidUnshadedBlocks } from "./halves.js";

export const connection = {
  borderWords,
  connectBothHalves,
  forbidUnshadedBlocks,
  connectPastBarriers,
  connectedWords,
  wallWords,
};
