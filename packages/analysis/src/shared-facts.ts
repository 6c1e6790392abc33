import type { Genre, Marks, Puzzle } from "@gp/genre";
import { connectedGroups, edgeBetween, edgesAround, type Size } from "@gp/grid";
import { type Literal, not, withModel } from "@gp/solver";
import { type Fact, factsOf, holdsIn, isStatable, literalsFor } from "./facts.js";
import { solutionFound } from "./rivals.js";
import type { TimeLimit } from "./time.js";

/** Sorts the marks of one solution into those that all solutions share, and those that some lack. */
export class SharedFacts<P extends Puzzle, S> {
  readonly shared: Fact[] = [];
  readonly open = new Set<Fact>();
  /** Those that it has met on the way. */
  readonly solutions: S[];
  private readonly marks: Marks;
  private readonly facts: readonly Fact[];

  constructor(
    private readonly genre: Genre<P, S>,
    private readonly puzzle: P,
    solution: S,
  ) {
    this.solutions = [solution];
    this.marks = genre.definition.solution.toMarks(solution, puzzle);
    this.facts = factsOf(this.marks);
  }

  meet(solution: S): Marks {
    const marks = this.genre.definition.solution.toMarks(solution, this.puzzle);
    for (const fact of this.facts) if (!holdsIn(marks, fact)) this.open.add(fact);
    this.solutions.push(solution);
    return marks;
  }

  /** Counts only the solutions that have the `given` marks. It throws at the deadline; what it has sorted is right. */
  sort(deadline: number, given: readonly Fact[] = [], onProgress?: TimeLimit["onProgress"]): void {
    const { genre, puzzle, facts, open } = this;
    withModel({ deadline }, (model) => {
      const { picture } = genre.build(model, puzzle);
      for (const literal of literalsFor(picture, given)) model.require(literal);

      const stated = facts.filter((fact) => isStatable(picture, fact));
      // The further another solution strays from the first, the more it tells.
      const strays = (literal: Literal): boolean => {
        for (const other of literalsFor(
          picture,
          stated.filter((fact) => !open.has(fact)),
        ))
          model.tryFirst(not(other));
        return model.engine.solve([not(literal)]);
      };
      facts.forEach((fact, index) => {
        onProgress?.(index, facts.length);
        if (open.has(fact) || !isStatable(picture, fact)) return;
        const [literal] = literalsFor(picture, [fact]);
        if (model.knows(literal) || !strays(literal)) {
          this.shared.push(fact);
          model.require(literal);
        } else this.meet(solutionFound(genre, puzzle, model, picture));
      });
      // A mark with no literal of its own is tried with each other outline that its piece can have.
      for (const fact of facts.filter((each) => !isStatable(picture, each))) {
        const isTried = model.boolean();
        for (let { marks } = this; !open.has(fact); ) {
          model.impliesAny(isTried, literalsFor(picture, outlineOf(puzzle, marks, fact)).map(not));
          if (!model.engine.solve([isTried])) break;
          marks = this.meet(solutionFound(genre, puzzle, model, picture));
        }
        if (!open.has(fact)) this.shared.push(fact);
      }
    });
  }
}

/** The joins in and around the piece that holds a mark, which fix it. Where there are no pieces, all the marks do. */
function outlineOf(size: Size, marks: Marks, fact: Fact): Fact[] {
  const { joins } = marks;
  if ("edge" in fact || joins.every((joined) => joined === null)) return factsOf(marks);
  const pieces = connectedGroups(
    size,
    () => true,
    (one, other) => joins[edgeBetween(size, one, other)] === true,
  );
  const piece = pieces.find((each) => each.includes(fact.cell)) ?? [];
  return piece.flatMap((cell) => edgesAround(size)[cell].map((edge) => ({ edge, joined: joins[edge] === true })));
}
