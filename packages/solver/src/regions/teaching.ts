import { teachBothEnds } from "./both-ends.js";
import { requireByReach } from "./by-reach.js";
import { crossingWords } from "./crossing-words.js";
import { endWords, teachEnd } from "./end-words.js";
import { imageWords } from "./image-words.js";
import { ownedNotion, togetherNotion } from "./notions.js";
import { overlapWords } from "./region-words.js";

export const regions = {
  crossingWords,
  endWords,
  imageWords,
  overlapWords,
  ownedNotion,
  requireByReach,
  teachBothEnds,
  teachEnd,
  togetherNotion,
};
