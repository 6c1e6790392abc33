import { orderWords } from "./compare-words.js";
import { teachGroupSums } from "./groups/patterns.js";
import { groupSumsWords } from "./groups/words.js";
import { headroomWords, skylineWords } from "./skyline-words.js";
import { totalWords } from "./total-words.js";
export const numbers = { groupSumsWords, headroomWords, orderWords, skylineWords, teachGroupSums, totalWords };
