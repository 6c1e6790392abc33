export { byCases, inEachCase, MOST_CASES, MOST_LISTED, recall, valuesLeft } from "./cases.js";
export { leaningOn } from "./leaning.js";
export { setsMaking } from "./sets.js";
export { requireTotal } from "./total.js";
export { type NumberPlace, totalWords } from "./total-words.js";
