export { requireAccepted, requireAcceptedIfSmall } from "./automaton.js";
export { Choice, choice, choices, requireAllDifferent, requireEach } from "./choice.js";
export { type Automaton, REJECT } from "./diagram.js";
export { requireTuple } from "./tuples.js";
