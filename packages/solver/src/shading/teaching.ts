import { confineRegions } from "./bands.js";
import { countWords } from "./count-words.js";
import { listWays } from "./listed-ways.js";
import { packApart } from "./packing.js";
import { anchorWords, clearBesidePairs, pairNotion, sharedWords, strayWords } from "./pairing-words.js";
import { apartWords, blockWords, runWords } from "./shading-words.js";
import { spareLine } from "./snake-lines.js";
import { cornerWords, endNotion, partWords } from "./snake-words.js";

export const shading = {
  anchorWords,
  apartWords,
  blockWords,
  clearBesidePairs,
  confineRegions,
  cornerWords,
  countWords,
  endNotion,
  listWays,
  packApart,
  pairNotion,
  partWords,
  runWords,
  sharedWords,
  spareLine,
  strayWords,
};
