import { blankMarks, type Mark, type Marks } from "@gp/genre";
import { type Cell, type Edge, edgeEnd, edgeStart, edges, type Size } from "@gp/grid";
import { FALSE, type Literal, not, type Picture } from "@gp/solver";

/** One mark in one place. */
export type Fact = { readonly cell: Cell; readonly mark: Mark } | { readonly edge: Edge; readonly joined: boolean };

/** A fact, and the literal of a model that states it. */
export interface StatedFact {
  readonly fact: Fact;
  readonly literal: Literal;
}

export function factsOf({ cells, joins }: Marks): Fact[] {
  return [
    ...cells.flatMap((mark, cell) => (mark === null ? [] : { cell, mark })),
    ...joins.flatMap((joined, edge) => (joined === null ? [] : { edge, joined })),
  ];
}

export function withFacts(size: Size, facts: readonly Fact[], marks: Marks = blankMarks(size)): Marks {
  const cells = [...marks.cells];
  const joins = [...marks.joins];
  for (const fact of facts) {
    if ("cell" in fact) cells[fact.cell] = fact.mark;
    else joins[fact.edge] = fact.joined;
  }
  return { cells, joins };
}

export const isDecided = (marks: Marks, fact: Fact): boolean =>
  ("cell" in fact ? marks.cells[fact.cell] : marks.joins[fact.edge]) !== null;

export const holdsIn = (marks: Marks, fact: Fact): boolean =>
  "cell" in fact ? marks.cells[fact.cell] === fact.mark : marks.joins[fact.edge] === fact.joined;

export const cellsOfFact = (size: Size, fact: Fact): Cell[] =>
  "cell" in fact ? [fact.cell] : [edgeStart(fact.edge), edgeEnd(size, fact.edge)];

/** Every fact that a picture has a literal for. */
export function statableFacts(size: Size, { cells = [], joins }: Picture): StatedFact[] {
  return [
    ...cells.flatMap(({ values, literals }, cell) =>
      values.map((mark, index) => ({ fact: { cell, mark }, literal: literals[index] })),
    ),
    ...(joins ? edges(size) : []).flatMap((edge) => {
      const literal = joins?.[edge] ?? FALSE;
      return [
        { fact: { edge, joined: true }, literal },
        { fact: { edge, joined: false }, literal: not(literal) },
      ];
    }),
  ];
}

export const isStatable = ({ cells, joins }: Picture, fact: Fact): boolean =>
  "edge" in fact ? joins !== undefined : cells?.[fact.cell].values.includes(fact.mark) === true;

/** What a picture can say of a fact. For a mark that it has no literal for, that is only that the cell holds no other. */
function literalsForOne({ cells, joins }: Picture, fact: Fact): readonly Literal[] {
  if ("edge" in fact) return joins ? [fact.joined ? joins[fact.edge] : not(joins[fact.edge])] : [];
  if (!cells) return [];
  const { values, literals } = cells[fact.cell];
  return values.includes(fact.mark) ? [literals[values.indexOf(fact.mark)]] : literals.map(not);
}

export const literalsFor = (picture: Picture, facts: readonly Fact[]): Literal[] =>
  facts.flatMap((fact) => literalsForOne(picture, fact));

/** Each cell that the facts concern, once, in reading order. */
export const cellsOfFacts = (size: Size, facts: readonly Fact[]): Cell[] =>
  [...new Set(facts.flatMap((fact) => cellsOfFact(size, fact)))].sort((one, other) => one - other);

/** It is something, and not the lack of it. */
export const isDrawn = (fact: Fact): boolean => ("cell" in fact ? fact.mark !== "." : fact.joined);
