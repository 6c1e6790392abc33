import { enoughWords, limitWords } from "../numbers/sight-words.js";
import { AreaHints } from "./area-hints.js";
import { apartWords, areaWords, totalWords } from "./area-words.js";
import { teachIslands } from "./island-hints.js";
import { numberedWords, sizesWords } from "./island-words.js";

export const groups = {
  AreaHints,
  apartWords,
  areaWords,
  enoughWords,
  limitWords,
  numberedWords,
  sizesWords,
  teachIslands,
  totalWords,
};
