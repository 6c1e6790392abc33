import { eachForHints } from "./each-for-hints.js";
import { amountWords } from "./each-words.js";
import { firstWords } from "./first-words.js";
import { diagramWords, prefixWords, tupleWords } from "./ways.js";

export const choices = { amountWords, diagramWords, eachForHints, firstWords, prefixWords, tupleWords };
