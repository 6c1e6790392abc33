import { type Literal, not } from "@gp/solver";
import type { Offer } from "./finder.js";
import type { Finding, Knowledge } from "./knowledge.js";
import { type Engine, isOpen } from "./probing.js";
import { SEARCH } from "./techniques.js";

const MOST_COMPARED = 6;

/** A mark that only a search can prove, with a small core. `engine` is free to learn. */
export function searchFor(knowledge: Knowledge, engine: Engine, right: ReadonlySet<Literal>): Offer | undefined {
  const { stage } = knowledge;
  const marks = knowledge.engine.knownSince(0).filter((literal) => stage.isMark(literal));
  const assumptions = [...marks, ...stage.unitOfGuard.keys()];
  const findings: Finding[] = [];
  let candidates = [...right].filter(
    (literal) => stage.isMark(literal) && !right.has(not(literal)) && isOpen(knowledge.engine, literal),
  );
  while (candidates.length > 0 && findings.length < MOST_COMPARED) {
    // Spread over the grid, so that some lie where the puzzle gives way.
    const [literal] = candidates.splice(Math.floor((candidates.length * findings.length) / MOST_COMPARED), 1);
    const supposed = not(literal);
    if (engine.solve([...assumptions, supposed])) candidates = candidates.filter((each) => engine.holds(each));
    else {
      const core = engine.core.filter((each) => each !== supposed);
      findings.push({
        technique: SEARCH,
        units: [],
        moment: knowledge.engine.moment,
        supposed,
        conclusions: [literal],
        core,
      });
    }
  }
  const [finding] = findings.sort((one, other) => one.core.length - other.core.length);
  return finding && { finding, choices: 1 };
}
