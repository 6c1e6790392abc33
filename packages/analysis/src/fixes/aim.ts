import type { Genre, Marks, Puzzle } from "@gp/genre";
import { seededRandom, times } from "@gp/grid";
import { not } from "@gp/solver";
import { findAgreeing } from "../agreeing.js";
import { cellsOfFact, type Fact, factsOf, holdsIn, isDrawn, isWithin, literalsFor } from "../facts.js";
import { findSolution } from "../rivals.js";
import { draft } from "../setting/drafting.js";
import { inTime, timeLeft } from "../time.js";

/** What a setter has said of the solution that they mean. */
export interface Intent<S> {
  readonly solution?: S | undefined;
  readonly progress?: Marks | undefined;
}

const DRAWN_TO_JUDGE_BY = 6;
/** A solution with less than this share of the marks of a well-filled one is all but empty. */
const LEAST_SHARE_FILLED = 0.6;
const CONFLICTS_FOR_A_DRAW = 2000;
const REDRAWN_RADIUS = { marks: 3, borders: 2 };
/** Ragged borders can be redrawn without changing a clue, so a redrawing may lengthen them by only so many edges. */
const MOST_BORDERS_GAINED = 1;

/** The solutions that a fix may lead to: those that keep to the setter's intent, and are not all but empty. */
export class Aim<P extends Puzzle, S> {
  /** What of the intent it keeps to. Nothing, where no solution fits that. */
  readonly keepsTo: "solution" | "progress" | undefined;
  /** Some such solutions. */
  readonly samples: readonly S[];
  private readonly wanted: readonly Fact[] = [];
  private readonly leastFilled: number = 0;
  private draws = 0;

  constructor(
    private readonly genre: Genre<P, S>,
    private readonly puzzle: P,
    known: readonly S[],
    { solution, progress }: Intent<S>,
    private readonly deadline: number,
  ) {
    if (solution !== undefined && genre.validate(puzzle, solution).length === 0) {
      this.keepsTo = "solution";
      this.wanted = this.factsIn(solution);
      this.samples = [solution];
      return;
    }
    const agreeing = progress && findAgreeing(genre, puzzle, factsOf(progress), deadline);
    if (agreeing) [this.keepsTo, this.wanted] = ["progress", factsOf(progress)];
    const drawn = times(DRAWN_TO_JUDGE_BY, () => this.draw()).filter((each) => each !== undefined);
    const fitting = [...drawn, ...(agreeing ? [agreeing.solution] : []), ...known].filter((each) => this.accepts(each));
    const filled = fitting.slice(0, DRAWN_TO_JUDGE_BY).map((each) => this.filledIn(each));
    this.leastFilled = LEAST_SHARE_FILLED * Math.max(0, ...filled);
    this.samples = fitting.filter((each) => this.accepts(each));
  }

  private factsIn(solution: S): Fact[] {
    return factsOf(this.genre.definition.solution.toMarks(solution, this.puzzle));
  }

  private filledIn(solution: S): number {
    return this.factsIn(solution).filter(isDrawn).length;
  }

  accepts(solution: S): boolean {
    const marks = this.genre.definition.solution.toMarks(solution, this.puzzle);
    return this.wanted.every((fact) => holdsIn(marks, fact)) && this.filledIn(solution) >= this.leastFilled;
  }

  /** A solution with the `kept` marks and not all of the `changed`, which leans to the `preferred` ones. */
  private solve(preferred: readonly Fact[], kept: readonly Fact[] = [], changed: readonly Fact[] = []): S | undefined {
    const budget = { deadline: this.deadline, seed: ++this.draws, conflictLimit: CONFLICTS_FOR_A_DRAW };
    const found = inTime(() =>
      findSolution(this.genre, this.puzzle, budget, (model, { picture }) => {
        for (const literal of literalsFor(picture, [...this.wanted, ...kept])) model.require(literal);
        if (changed.length > 0) model.requireAny(literalsFor(picture, changed).map(not));
        for (const literal of literalsFor(picture, preferred)) model.tryFirst(literal, 1);
      }),
    );
    return found !== undefined && this.accepts(found) ? found : undefined;
  }

  /** A solution at random. It takes after one of the generator's, as a bare search draws as little as it can. */
  draw(): S | undefined {
    const { genre, puzzle } = this;
    const isLayoutFree = [...genre.fields.values()].every(({ absent }) => absent);
    const model = isLayoutFree && draft(genre, puzzle, { seed: this.draws + 1, ...timeLeft(this.deadline) });
    return this.solve(model ? factsOf(genre.definition.solution.toMarks(model.solution, model.puzzle)) : []);
  }

  /** The solution, drawn afresh around a place in which it differs from a rival. */
  redraw(solution: S, rival: S): S | undefined {
    const { genre, puzzle } = this;
    const theirs = genre.definition.solution.toMarks(rival, puzzle);
    const own = this.factsIn(solution);
    const doubts = own.filter((fact) => !holdsIn(theirs, fact));
    const [centre] = cellsOfFact(puzzle, seededRandom(this.draws).pick(doubts));
    const hasBorders = genre.definition.solution.input === "borders";
    const radius = REDRAWN_RADIUS[hasBorders ? "borders" : "marks"];
    const isNear = (fact: Fact): boolean => isWithin(puzzle, fact, centre, radius);
    const [near, far] = [own.filter(isNear), own.filter((fact) => !isNear(fact))];
    if (!hasBorders) return this.solve([], far, near);
    const joined = near.flatMap((fact) => ("edge" in fact ? { ...fact, joined: true } : []));
    const redrawn = this.solve(joined, far, near);
    const isCompact = redrawn !== undefined && this.filledIn(redrawn) >= this.filledIn(solution) - MOST_BORDERS_GAINED;
    return isCompact ? redrawn : undefined;
  }
}
