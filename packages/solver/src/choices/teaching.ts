import { requireAcceptedIfSmall } from "./automaton.js";
import { eachForHints } from "./each-for-hints.js";
import { amountWords, misfitWords } from "./each-words.js";
import { firstWords } from "./first-words.js";
import { unlikeForHints } from "./unlike-for-hints.js";
import { diagramWords, prefixWords, tupleWords } from "./ways.js";

export const choices = {
  amountWords,
  diagramWords,
  eachForHints,
  firstWords,
  misfitWords,
  prefixWords,
  requireAcceptedIfSmall,
  tupleWords,
  unlikeForHints,
};
