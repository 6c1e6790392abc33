import { type Genre, graphemes, keyParts, listed, type Puzzle, plural, pointsOf, quote } from "@gp/genre";
import { cellCount, rowsOf } from "@gp/grid";
import { factsOf, isDrawn } from "../facts.js";
import type { Grade } from "../grade.js";
import { settledBy, strongestRows } from "../setting/designate.js";

/** A key is weak if it can be read off with this share of the walk done. */
const EARLY = 0.6;
/** In characters. Two rows of a 17×17 are still usual. */
const LONGEST_KEY = 40;
const SHORTEST_KEY = 3;
/** Of what the genre's example draws for each cell. */
const LEAST_SHARE_DRAWN = 0.4;

export function aboutPoints(puzzle: Puzzle): string[] {
  if (puzzle.points === undefined) return ["it has no points"];
  return pointsOf(puzzle) === undefined
    ? [`its points, ${quote(puzzle.points)}, are no number and are left out of the total`]
    : [];
}

export const lacksDesignation = <P extends Puzzle, S>({ definition }: Genre<P, S>, puzzle: P): boolean =>
  definition.key.reads !== "columns" && !puzzle.answerRows && !puzzle.answerCells;

export function aboutKey<P extends Puzzle, S>(genre: Genre<P, S>, puzzle: P, answer: string, graded?: Grade): string[] {
  if (lacksDesignation(genre, puzzle)) return ["it has no designated rows, so its key is the whole grid"];
  const signs = keyParts(answer).flatMap(graphemes);
  const warnings: string[] = [];
  if (signs.length > LONGEST_KEY) warnings.push(`the key is very long, with ${signs.length} characters`);
  if (new Set(signs).size === 1) warnings.push(`the key is easy to guess: it has only ${quote(signs[0])} in it`);
  else if (signs.length < SHORTEST_KEY)
    warnings.push(`the key is easy to guess: it has ${plural(signs.length, "character")}`);
  const cells = puzzle.answerCells ?? puzzle.answerRows?.flatMap((row) => rowsOf(puzzle)[row]);
  const share = cells && graded ? settledBy(cells, graded) : 1;
  if (!graded || share > EARLY) return warnings;
  const better = listed(strongestRows(puzzle, graded).map((row) => row + 1));
  return [
    ...warnings,
    `the key is weak: it is settled with ${Math.round(100 * share)}% of the cells done, while rows ${better} come last`,
  ];
}

/** How much a solver draws for each cell. Where they cut the grid up, that is the borders. */
function densityOf<P extends Puzzle, S>(
  { definition: { solution: kind } }: Genre<P, S>,
  puzzle: P,
  solution: S,
): number {
  const facts = factsOf(kind.toMarks(solution, puzzle));
  const drawn = facts.filter((fact) => (kind.input === "borders" ? "edge" in fact && !fact.joined : isDrawn(fact)));
  return drawn.length / cellCount(puzzle);
}

export function aboutSolution<P extends Puzzle, S>(genre: Genre<P, S>, puzzle: P, solution: S): string[] {
  const { example } = genre.definition;
  const sheet = example === undefined ? undefined : genre.read(example);
  if (sheet?.solution === undefined) return [];
  const isEmpty =
    densityOf(genre, puzzle, solution) < LEAST_SHARE_DRAWN * densityOf(genre, sheet.puzzle, sheet.solution);
  return isEmpty ? ["its solution is nearly empty: far less is drawn than is usual in the genre"] : [];
}

export const aboutWalk = ({ difficulty }: Grade): string[] =>
  difficulty === "expert"
    ? ["a step needs a search: no short reason for it was found, so solvers may have to guess"]
    : [];
