import { type Literal, not } from "@gp/solver";
import { inTime } from "../time.js";
import type { Finding, Knowledge } from "./knowledge.js";
import { type Engine, under } from "./probing.js";
import { SEARCH } from "./techniques.js";

const MOST_COMPARED = 6;
/** The conflicts spent on finding out which clues a sure mark needs. A longer proof runs into nearly all of them. */
const MOST_CONFLICTS = { atFirst: 250, forEach: 20 };

/** Finds marks that only a search can prove. */
export class Searcher {
  /** The only engine that searches, as what a search learns would make later steps look more direct than they are. */
  private readonly engine: Engine;
  private mostConflicts = MOST_CONFLICTS.atFirst;

  /** If `isSure`, the candidates that it is given are known to be forced. */
  constructor(
    private readonly knowledge: Knowledge,
    private readonly isSure: boolean,
  ) {
    this.engine = knowledge.stage.twin();
  }

  /** There is some candidate, and each is open. */
  next(candidates: readonly Literal[]): Finding | undefined {
    const { knowledge } = this;
    const { stage } = knowledge;
    const marks = knowledge.engine.knownSince(0).filter((literal) => stage.isMark(literal));
    const assumptions = [...marks, ...stage.unitOfGuard.keys()];
    return this.isSure ? this.traced(this.mostTelling(candidates), assumptions) : this.proved(candidates, assumptions);
  }

  private findingOf(literal: Literal, core: readonly Literal[]): Finding {
    const supposed = not(literal);
    return {
      technique: SEARCH,
      units: [],
      moment: this.knowledge.engine.moment,
      supposed,
      conclusions: [literal],
      core: core.filter((each) => each !== supposed),
    };
  }

  /** The mark that most follows from, as it leaves least to further searches. */
  private mostTelling(candidates: readonly Literal[]): Literal {
    const { engine, stage } = this.knowledge;
    const gainOf = (literal: Literal): number => {
      const { moment } = engine;
      const count = (): number => engine.knownSince(moment).filter((each) => stage.isNamed(each)).length;
      return under(engine, [literal], count, () => 0);
    };
    const best = (): Literal =>
      candidates
        .map((literal) => ({ literal, gain: gainOf(literal) }))
        .reduce((one, other) => (other.gain > one.gain ? other : one)).literal;
    return under(engine, [...stage.unitOfGuard.keys()], best, () => candidates[0]);
  }

  /** A mark that is known to be forced, with what its proof needs, or else with everything. */
  private traced(literal: Literal, assumptions: readonly Literal[]): Finding {
    const { engine } = this;
    this.mostConflicts += MOST_CONFLICTS.forEach;
    engine.conflictLimit = this.mostConflicts;
    const isTraced = inTime(() => !engine.solve([...assumptions, not(literal)]));
    return this.findingOf(literal, isTraced ? engine.core : assumptions);
  }

  /** Of the first few candidates that turn out to be forced, the one with the smallest core. */
  private proved(all: readonly Literal[], assumptions: readonly Literal[]): Finding | undefined {
    const { engine } = this;
    const findings: Finding[] = [];
    for (let candidates = [...all]; candidates.length > 0 && findings.length < MOST_COMPARED; ) {
      // Spread over the grid, so that some lie where the puzzle gives way.
      const [literal] = candidates.splice(Math.floor((candidates.length * findings.length) / MOST_COMPARED), 1);
      if (engine.solve([...assumptions, not(literal)])) candidates = candidates.filter((each) => engine.holds(each));
      else findings.push(this.findingOf(literal, engine.core));
    }
    return findings.sort((one, other) => one.core.length - other.core.length)[0];
  }
}
