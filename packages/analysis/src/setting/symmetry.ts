import type { Clue, Genre, Puzzle } from "@gp/genre";
import { type Cell, type Size, SYMMETRIES, type Symmetry, transformCell } from "@gp/grid";

const named = (...names: string[]): Symmetry[] => SYMMETRIES.filter(({ name }) => names.includes(name));

/** The images that each kind of symmetry ties a cell to. */
export const CLUE_SYMMETRIES = {
  none: [],
  rotational: named("half turn"),
  mirror: named("left-right mirror"),
  full: named("half turn", "left-right mirror", "top-bottom mirror"),
} satisfies Record<string, Symmetry[]>;

export type ClueSymmetry = keyof typeof CLUE_SYMMETRIES;

/** A cell and its images, each once, in reading order. */
export const orbitOf = (size: Size, cell: Cell, symmetry: ClueSymmetry): Cell[] =>
  [...new Set([cell, ...CLUE_SYMMETRIES[symmetry].map((each) => transformCell(size, cell, each))])].sort(
    (one, other) => one - other,
  );

export const isInside = <P extends Puzzle>({ fields }: Genre<P>, property: string): boolean => {
  const field = fields.get(property);
  return field?.clues !== undefined && field.shape.kind !== "line";
};

/** A field may be able to hold clues and yet hold only layout, which the genre's example shows. */
export function hasCluesInside<P extends Puzzle>(genre: Genre<P>): boolean {
  const { example } = genre.definition;
  const sheet = example === undefined ? undefined : genre.read(example);
  const fields =
    sheet?.solution === undefined
      ? [...genre.fields.keys()]
      : genre.clues(genre.withAllClues(sheet.puzzle, sheet.solution)).map(({ field }) => field);
  return fields.some((field) => isInside(genre, field) && !genre.generator?.conventions?.shown?.includes(field));
}

export function takesSymmetry<P extends Puzzle>(genre: Genre<P>): boolean {
  const { hasSymmetricLayouts, hasSymmetricShapes, standing } = genre.generator ?? {};
  return hasSymmetricLayouts || hasSymmetricShapes || standing !== undefined || hasCluesInside(genre);
}

/** The clues inside the grid, in groups that stay or go together, and then each outside clue by itself. */
export function clueGroups<P extends Puzzle>(
  genre: Genre<P>,
  puzzle: P,
  symmetry: ClueSymmetry,
): { inside: Clue[][]; outside: Clue[][] } {
  const inside = new Map<string, Clue[]>();
  const outside: Clue[][] = [];
  for (const clue of genre.clues(puzzle)) {
    if (isInside(genre, clue.field)) {
      const place = `${clue.field} ${orbitOf(puzzle, clue.cells[0], symmetry)[0]}`;
      inside.set(place, [...(inside.get(place) ?? []), clue]);
    } else outside.push([clue]);
  }
  return { inside: [...inside.values()], outside };
}

/** Drops the clues inside the grid whose images hold none. */
export function symmetric<P extends Puzzle>(genre: Genre<P>, puzzle: P, symmetry: ClueSymmetry): P {
  if (symmetry === "none") return puzzle;
  const unmatched = clueGroups(genre, puzzle, symmetry).inside.filter(
    (group) => group.length < orbitOf(puzzle, group[0].cells[0], symmetry).length,
  );
  return genre.withoutClues(puzzle, unmatched.flat());
}
