import { type Genre, type Marks, type Puzzle, solutionIn, type Violation } from "@gp/genre";
import { cellName, cellsWhere, corners, edgeEnds, edgesAround, sidePlaces } from "@gp/grid";
import { cellsOfFacts, type Fact } from "./facts.js";
import { describeFacts } from "./reasoning/claims.js";

/** A fault that lies in some marks, and is shown on just those. */
export function faultAt(puzzle: Puzzle, rule: string, message: string, facts: readonly Fact[]): Violation {
  return {
    rule,
    message,
    cells: cellsOfFacts(puzzle, facts),
    edges: facts.flatMap((fact) => ("edge" in fact ? fact.edge : [])),
  };
}

/** For each place that a loop could pass, the lines that are drawn at it. */
function linesAround<P extends Puzzle, S>({ definition }: Genre<P, S>, puzzle: P, { cells, joins }: Marks): Fact[][] {
  const { input, gesture } = definition.solution;
  if (input === "loop" && !gesture)
    return edgesAround(puzzle).map((around) =>
      around.filter((edge) => joins[edge]).map((edge) => ({ edge, joined: true })),
    );
  if (gesture !== "sides") return [];
  const atCorners = edgesAround(corners(puzzle)).map((): Fact[] => []);
  for (const { side, cell, border } of sidePlaces(puzzle)) {
    if (border === undefined ? cells[cell] !== "#" : joins[border] !== false) continue;
    const fact = border === undefined ? { cell, mark: "#" } : { edge: border, joined: false };
    for (const corner of edgeEnds(corners(puzzle), side)) atCorners[corner].push(fact);
  }
  return atCorners;
}

/** Lines that no solution's form can hold, so that the validator never sees them: a branch, or one beside a finished solution. */
export function misdrawn<P extends Puzzle, S>(genre: Genre<P, S>, puzzle: P, marks: Marks): Violation[] {
  const { solution: kind, inherent = [] } = genre.definition;
  const rule = inherent[0] ?? Object.keys(genre.rules)[0];
  const lines = linesAround(genre, puzzle, marks);
  const branches = cellsWhere(lines, ({ length }) => length > 2).map((place) => {
    if (kind.gesture)
      return faultAt(
        puzzle,
        rule,
        `The line branches at a corner of ${cellName(puzzle, cellsOfFacts(puzzle, lines[place])[0])}.`,
        lines[place],
      );
    return { rule, message: `The line branches at ${cellName(puzzle, place)}.`, cells: [place] };
  });
  if (branches.length > 0) return branches;
  const { edges = [], cells = [] } = solutionIn(genre, puzzle, marks)?.stray ?? {};
  const facts = [
    ...edges.map((edge) => ({ edge, joined: kind.input === "loop" })),
    ...cells.map((cell) => ({ cell, mark: "#" })),
  ];
  if (facts.length === 0) return [];
  const isBorder = kind.input === "borders" && !kind.gesture;
  const claim = describeFacts(genre, puzzle, facts);
  const message = isBorder
    ? `The regions are right, but ${claim}, inside one of them.`
    : `All is right but for a stray line${claim.replace(/^(the loop runs)?/, (found) => (found ? "" : ": "))}.`;
  return [faultAt(puzzle, rule, message, facts)];
}
