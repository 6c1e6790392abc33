import { blankMarks, type Mark, type Marks } from "@gp/genre";
import { type Cell, distance, type Edge, edgeEnd, edgeStart, edges, type Size } from "@gp/grid";
import { FALSE, type Literal, not, type Picture } from "@gp/solver";

/** One mark in one place. */
export type Fact = { readonly cell: Cell; readonly mark: Mark } | { readonly edge: Edge; readonly joined: boolean };

/** A fact, and the literal of a model that states it. */
export interface StatedFact {
  readonly fact: Fact;
  readonly literal: Literal;
}

export function factsOf({ cells, joins }: Marks): Fact[] {
  const facts: Fact[] = [];
  cells.forEach((mark, cell) => void (mark === null || facts.push({ cell, mark })));
  joins.forEach((joined, edge) => void (joined === null || facts.push({ edge, joined })));
  return facts;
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

export const isWithin = (size: Size, fact: Fact, centre: Cell, radius: number): boolean =>
  cellsOfFact(size, fact).every((cell) => distance(size, cell, centre) <= radius);

/** Every fact that a picture has a literal for. */
export function statableFacts(size: Size, { cells = [], joins }: Picture): StatedFact[] {
  const stated: StatedFact[] = [];
  cells.forEach(({ values, literals }, cell) => {
    for (let index = 0; index < values.length; index++)
      stated.push({ fact: { cell, mark: values[index] }, literal: literals[index] });
  });
  for (const edge of joins ? edges(size) : []) {
    const literal = joins?.[edge] ?? FALSE;
    stated.push({ fact: { edge, joined: true }, literal }, { fact: { edge, joined: false }, literal: not(literal) });
  }
  return stated;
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

export function literalsFor(picture: Picture, facts: readonly Fact[]): Literal[] {
  const literals: Literal[] = [];
  for (const fact of facts) for (const literal of literalsForOne(picture, fact)) literals.push(literal);
  return literals;
}

/** Each cell that the facts concern, once, in reading order. */
export const cellsOfFacts = (size: Size, facts: readonly Fact[]): Cell[] =>
  [...new Set(facts.flatMap((fact) => cellsOfFact(size, fact)))].sort((one, other) => one - other);

/** It is something, and not the lack of it. */
export const isDrawn = (fact: Fact): boolean => ("cell" in fact ? fact.mark !== "." : fact.joined);
