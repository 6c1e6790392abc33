import { type Clue, type GenreRules, type Mark, type Marks, type Puzzle, spotsOf } from "@gp/genre/rules";
import type { Cell, Edge, Point } from "@gp/grid";
import type { Overlay } from "../overlay.js";

type Fact = { readonly cell: Cell; readonly mark: Mark } | { readonly edge: Edge; readonly joined: boolean };

/** What a picture needs of a thought of `@gp/analysis`. */
export interface ShownThought {
  readonly sentence: string;
  readonly technique: string;
  readonly clues: readonly Clue[];
  readonly facts: readonly Fact[];
  readonly builtOn: readonly Fact[];
  readonly cells: readonly Cell[];
}

export interface ShownStep extends ShownThought {
  readonly cost: number;
  readonly chain?: readonly ShownThought[] | undefined;
  readonly progress: Marks;
}

export const factOverlay = (tone: Overlay["tone"], facts: readonly Fact[]): Overlay => ({
  tone,
  cells: facts.flatMap((fact) => ("cell" in fact ? fact.cell : [])),
  edges: facts.flatMap((fact) => ("edge" in fact ? fact.edge : [])),
});

/** Where some clues stand in the picture, be that in the grid or beside it. */
export function placesOf(genre: GenreRules, puzzle: Puzzle, clues: readonly Clue[]): Point[] {
  const wanted = new Set(clues.map(({ field, index }) => `${field} ${index}`));
  const spots = wanted.size > 0 ? spotsOf(genre, puzzle) : [];
  return spots.flatMap(({ field, index, at }) => (wanted.has(`${field} ${index}`) ? at : []));
}

/** The clues and marks that a thought uses, and then the marks that it makes. */
export function overlaysOf(genre: GenreRules, puzzle: Puzzle, thought: ShownThought): Overlay[] {
  const { clues, builtOn, facts, cells } = thought;
  const used = factOverlay("clue", builtOn);
  return [
    { ...used, points: placesOf(genre, puzzle, clues) },
    facts.length > 0 ? factOverlay("hint", facts) : { tone: "hint", cells },
  ];
}

/** A step's sentence, with each link of its chain set apart where there are more than a glance takes in. */
export function paragraphsOf({ sentence, chain = [] }: ShownStep): { text: string; isLink: boolean }[] {
  const links = chain.slice(1).map((link) => link.sentence);
  const start = links.length > 2 ? sentence.indexOf(links.join(" ")) : -1;
  if (start < 0) return [{ text: sentence, isLink: false }];
  return [
    { text: sentence.slice(0, start).trim(), isLink: false },
    ...links.map((text) => ({ text, isLink: true })),
    { text: sentence.slice(start + links.join(" ").length).trim(), isLink: false },
  ];
}
