import { teachBothEnds } from "./both-ends.js";
import { requireByReach } from "./by-reach.js";
import { crossingWords } from "./crossing-words.js";
import { endWords, teachEnd } from "./end-words.js";
import { imageWords } from "./image-words.js";

export const regions = { crossingWords, endWords, imageWords, requireByReach, teachBothEnds, teachEnd };
