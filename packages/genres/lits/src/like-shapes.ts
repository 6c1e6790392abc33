import { borderEdges, type Cell, type Edge, edgeEnds, makeGrid, regionGraph } from "@gp/grid";
import { type Literal, type Model, not, type PieceKind, type Pieces, tuned } from "@gp/solver";
import { LETTERS } from "./letters.js";
import type { Lits } from "./parse.js";
import { likeShapesWords } from "./words.js";

/** No letter lies on both sides of a border. */
export function forbidLikeNeighbours(model: Model, puzzle: Lits, pieces: Pieces, kinds: readonly PieceKind[]): void {
  const lettered = makeGrid(puzzle, (): Literal[] | undefined => undefined);
  const lettersAt = (cell: Cell): Literal[] => {
    lettered[cell] ??= LETTERS.map((letter) => pieces.labelled(cell, letter));
    return lettered[cell];
  };
  const forbidAcross = (edge: Edge): void => {
    const ends = edgeEnds(puzzle, edge);
    const [one, other] = [lettersAt(ends[0]), lettersAt(ends[1])];
    for (let letter = 0; letter < LETTERS.length; letter++) model.implies(one[letter], not(other[letter]));
  };
  const borderByBorder = (): void =>
    regionGraph(puzzle, puzzle.regions).forEach((borders, region) => {
      model.each(
        [...borders].filter(([other]) => other > region),
        ([other]) => likeShapesWords(puzzle, [kinds[region], kinds[other]]),
        ([, edges]) => edges.forEach(forbidAcross),
      );
    });
  tuned(model, borderByBorder, () => borderEdges(puzzle, puzzle.regions).forEach(forbidAcross));
}
