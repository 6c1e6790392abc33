export { requireAccepted, requireAcceptedIfSmall } from "./automaton.js";
export { Choice, choice, choices } from "./choice.js";
export { type Automaton, REJECT } from "./diagram.js";
export { requireAllDifferent, requireEach } from "./each.js";
export type { ChoicePlace } from "./site.js";
export { tuned } from "./tuned.js";
export { requireTuple } from "./tuples.js";
export { forbidLikeNeighbours } from "./unlike.js";
export { type LinePlace, techniqueOfWays, type Ways } from "./ways.js";
