import type { Genre, Marks, Puzzle } from "@gp/genre";
import { type Cell, type Regions, regionCells } from "@gp/grid";
import { cellsOfFacts, withFacts } from "./facts.js";
import { Aim, type Intent } from "./fixes/aim.js";
import { BorderSearch } from "./fixes/borders.js";
import { ClueSearch } from "./fixes/clues.js";
import { MOST_SUGGESTIONS, type Suggestion, sizeOf } from "./fixes/suggestion.js";
import { SharedFacts } from "./shared-facts.js";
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
  /** A few changes, of which any one makes it unique, the smallest first. */
  readonly suggestions: readonly Suggestion<P, S>[];
  /** The first of them that only adds clues. */
  readonly suggestion?: Suggestion<P, S>;
  /** What of the setter's intent they keep to. Absent where none was given, or no solution fits it. */
  readonly keepsTo?: "solution" | "progress";
  /** Time ran out: more may be forced or open than is listed, and fewer clues may do. */
  readonly partial: boolean;
}

export function explainAmbiguity<P extends Puzzle, S>(
  genre: Genre<P, S>,
  puzzle: P,
  [solution, other]: readonly [S, S],
  deadline: number,
  { onProgress, ...intent }: TimeLimit & Intent<S>,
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
  const aim = inTime(() => new Aim(genre, puzzle, facts.solutions, intent, deadline));
  const { suggestions, partial } = aim
    ? fixesFor(genre, puzzle, aim, cells, deadline)
    : { suggestions: [], partial: true };
  return {
    status: "multiple",
    solution,
    other,
    forced: withFacts(puzzle, facts.shared),
    open: cells,
    openRegions: regionsOf(genre, puzzle).filter((region) => region.some((cell) => isOpen.has(cell))),
    suggestions,
    suggestion: suggestions.find(({ moves }) => !moves),
    keepsTo: aim?.keepsTo,
    partial: partial || !sharedIsKnown,
  };
}

function fixesFor<P extends Puzzle, S>(
  genre: Genre<P, S>,
  puzzle: P,
  aim: Aim<P, S>,
  open: readonly Cell[],
  deadline: number,
): { suggestions: Suggestion<P, S>[]; partial: boolean } {
  const clues = new ClueSearch(genre, puzzle, aim, deadline);
  const borders = regionFields(genre).map((property) => new BorderSearch(genre, puzzle, property, aim, deadline));
  const finished = inTime(() => {
    if (genre.definition.cluesOf) clues.run();
    if (![...clues.found.values()].some((each) => sizeOf(each) === 1)) for (const each of borders) each.run(open);
    return true;
  });
  const [ofClues, ofBorders] = [[...clues.found.values()], borders.flatMap(({ found }) => found)].map((all) =>
    all.sort((one, other) => sizeOf(one) - sizeOf(other)),
  );
  // The best of each kind is always among them.
  const chosen = [...ofClues.splice(0, 1), ...ofBorders.splice(0, 1), ...ofClues, ...ofBorders];
  const suggestions = chosen.slice(0, MOST_SUGGESTIONS).sort((one, other) => sizeOf(one) - sizeOf(other));
  return { suggestions, partial: !finished };
}

const regionFields = <P extends Puzzle, S>({ fields }: Genre<P, S>): (keyof P)[] =>
  [...fields].flatMap(([property, { shape }]) => (shape.kind === "regions" ? (property as keyof P) : []));

const regionsOf = <P extends Puzzle, S>(genre: Genre<P, S>, puzzle: P): Cell[][] =>
  regionFields(genre).flatMap((property) => regionCells(puzzle[property] as Regions));
