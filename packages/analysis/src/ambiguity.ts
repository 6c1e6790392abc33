import type { Genre, Marks, Puzzle } from "@gp/genre";
import { type Cell, type Regions, regionCells } from "@gp/grid";
import { cellsOfFacts, withFacts } from "./facts.js";
import { SharedFacts } from "./shared-facts.js";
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
  const facts = new SharedFacts(genre, puzzle, solution);
  facts.meet(other);
  const sharedIsKnown = inTime(() => {
    // The suggestion is what a setter needs most, so this gets only half the time.
    facts.sort((Date.now() + deadline) / 2, [], onProgress);
    return true;
  });
  const cells = cellsOfFacts(puzzle, [...facts.open]);
  const isOpen = new Set(cells);
  const { suggestion, partial } = suggestClues(genre, puzzle, facts.solutions, deadline);
  return {
    status: "multiple",
    solution,
    other,
    forced: withFacts(puzzle, facts.shared),
    open: cells,
    openRegions: regionsOf(genre, puzzle).filter((region) => region.some((cell) => isOpen.has(cell))),
    suggestion,
    partial: partial || !sharedIsKnown,
  };
}

function regionsOf<P extends Puzzle, S>({ fields }: Genre<P, S>, puzzle: P): Cell[][] {
  return [...fields].flatMap(([property, { shape }]) =>
    shape.kind === "regions" ? regionCells(puzzle[property as keyof P] as Regions) : [],
  );
}
