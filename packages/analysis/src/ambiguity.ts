import type { Genre, Marks, Puzzle } from "@gp/genre";
import { type Cell, type Regions, regionCells } from "@gp/grid";
import { not, withModel } from "@gp/solver";
import { cellsOfFacts, type Fact, factsOf, holdsIn, literalsFor, withFacts } from "./facts.js";
import { solutionFound } from "./rivals.js";
import { type Suggestion, suggestClues } from "./suggestion.js";
import { inTime, type TimeLimit } from "./time.js";

export interface SeveralSolutions<P extends Puzzle, S> {
  readonly status: "multiple";
  readonly solution: S;
  readonly other: S;
  /** What all solutions share. */
  readonly forced: Marks;
  /** The cells in which they differ, or at whose edges they do. */
  readonly open: readonly Cell[];
  /** The regions of the layout that hold some of those cells. */
  readonly openRegions: readonly (readonly Cell[])[];
  /** Absent where no clues were found that would do. */
  readonly suggestion?: Suggestion<P, S>;
  /** Time ran out: more may be forced or open than is listed, and fewer clues may do. */
  readonly partial: boolean;
}

export function explainAmbiguity<P extends Puzzle, S>(
  genre: Genre<P, S>,
  puzzle: P,
  [solution, other]: readonly [S, S],
  deadline: number,
  { onProgress }: TimeLimit,
): SeveralSolutions<P, S> {
  const kind = genre.definition.solution;
  const facts = factsOf(kind.toMarks(solution, puzzle));
  const solutions = [solution];
  const forced: Fact[] = [];
  const open = new Set<Fact>();
  const meet = (found: S): void => {
    const marks = kind.toMarks(found, puzzle);
    for (const fact of facts) if (!holdsIn(marks, fact)) open.add(fact);
    solutions.push(found);
  };
  meet(other);

  // The suggestion is what a setter needs most, so the rest gets only half the time.
  const sharedIsKnown = inTime(() =>
    withModel({ deadline: (Date.now() + deadline) / 2 }, (model) => {
      const { picture } = genre.build(model, puzzle);
      const unstatable: Fact[] = [];
      facts.forEach((fact, index) => {
        onProgress?.(index, facts.length);
        if (open.has(fact)) return;
        const literals = literalsFor(picture, fact);
        if (literals.some((literal) => !model.knows(literal) && model.engine.solve([not(literal)])))
          meet(solutionFound(genre, puzzle, model, picture));
        else
          ("cell" in fact && !picture.cells?.[fact.cell].values.includes(fact.mark) ? unstatable : forced).push(fact);
      });
      // A mark with no literal of its own is certain only once it cannot change with the joins around it.
      const [tight, loose] = [false, true].map((joined) => {
        const { cells, joins } = withFacts(puzzle, forced);
        return kind.toMarks(kind.fromMarks({ cells, joins: joins.map((known) => known ?? joined) }, puzzle), puzzle);
      });
      forced.push(...unstatable.filter((fact) => !open.has(fact) && holdsIn(tight, fact) && holdsIn(loose, fact)));
      return true;
    }),
  );
  const cells = cellsOfFacts(puzzle, [...open]);
  const { suggestion, partial } = suggestClues(genre, puzzle, solutions, deadline);
  return {
    status: "multiple",
    solution,
    other,
    forced: withFacts(puzzle, forced),
    open: cells,
    openRegions: regionsOf(genre, puzzle).filter((region) => region.some((cell) => cells.includes(cell))),
    suggestion,
    partial: partial || !sharedIsKnown,
  };
}

function regionsOf<P extends Puzzle, S>({ fields }: Genre<P, S>, puzzle: P): Cell[][] {
  return [...fields].flatMap(([property, { shape }]) =>
    shape.kind === "regions" ? regionCells(puzzle[property as keyof P] as Regions) : [],
  );
}
