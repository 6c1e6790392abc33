import type { Variables } from "@gp/genre";
import { borderEdges, type Cell, edgeEnd, edgeStart, type Grid, makeGrid, neighbours, regionCells } from "@gp/grid";
import {
  FALSE,
  forbidBlocks,
  type Literal,
  type Model,
  not,
  requireConnected,
  type Shading,
  shadingPicture,
  usesOf,
} from "@gp/solver";
import type { Lits } from "./parse.js";
import { LETTERS, type Tetromino, tetrominoesIn } from "./tetrominoes.js";

export interface LitsVariables extends Variables {
  readonly shaded: Shading;
}

interface Candidate extends Tetromino {
  readonly used: Literal;
}

/** Past this many candidates for each one that covers a cell, the rest are too many to be worth listing. */
const MOST_MISSES_PER_COVER = 8;

export function build(model: Model, puzzle: Lits): LitsVariables {
  const regions = regionCells(puzzle.regions);
  const candidates = regions.map((region) =>
    tetrominoesIn(puzzle, region).map(({ letter, cells }): Candidate => ({ letter, cells, used: model.boolean() })),
  );
  const covering = makeGrid(puzzle, (): Candidate[] => []);
  regions.forEach((region, index) => {
    model.rule("tetromino", () => model.region(region, () => model.count(usesOf(candidates[index]), 1)));
    for (const candidate of candidates[index]) for (const cell of candidate.cells) covering[cell].push(candidate);
  });
  const lettered = covering.map((over) => LETTERS.map((letter) => anyWith(model, over, letter)));
  const shaded = lettered.map((letters) => model.or(letters));

  model.rule("different-shapes", () => {
    for (const edge of borderEdges(puzzle, puzzle.regions)) {
      const [one, other] = [lettered[edgeStart(edge)], lettered[edgeEnd(puzzle, edge)]];
      for (let letter = 0; letter < LETTERS.length; letter++) model.implies(one[letter], not(other[letter]));
    }
  });
  model.rule("no-2x2", () => forbidBlocks(model, puzzle, shaded));
  model.rule("connected", () => requireConnected(model, puzzle, shaded));

  // What follows adds nothing to the rules, but settles most puzzles with hardly a guess.
  model.rule("tetromino", () => {
    regions.forEach((region, index) => {
      model.region(region, () => shadeOverlaps(model, shaded, covering, region, candidates[index]));
    });
    for (const own of candidates)
      for (const candidate of own) fitSurroundings(model, puzzle, shaded, candidate, regions.length > 1);
  });
  return { shaded, picture: shadingPicture(shaded) };
}

function anyWith(model: Model, candidates: readonly Candidate[], letter: Candidate["letter"]): Literal {
  const uses: Literal[] = [];
  for (const candidate of candidates) if (candidate.letter === letter) uses.push(candidate.used);
  return uses.length === 0 ? FALSE : model.or(uses);
}

/** A cell is shaded once every candidate that is left in its region covers it. */
function shadeOverlaps(
  model: Model,
  shaded: Shading,
  covering: Grid<readonly Candidate[]>,
  region: readonly Cell[],
  own: readonly Candidate[],
): void {
  for (const cell of region) {
    const over = covering[cell];
    if (own.length > MOST_MISSES_PER_COVER * over.length) continue;
    const ways = [shaded[cell]];
    // Both lists are in the same order.
    for (let index = 0, passed = 0; index < own.length; index++) {
      if (passed < over.length && own[index] === over[passed]) passed++;
      else ways.push(own[index].used);
    }
    model.requireAny(ways);
  }
}

/** A tetromino leaves the cell in its elbow unshaded, and touches another if there are others. */
function fitSurroundings(
  model: Model,
  puzzle: Lits,
  shaded: Shading,
  { cells, used }: Candidate,
  hasOthers: boolean,
): void {
  const adjacent = neighbours(puzzle);
  const beside: Cell[] = [];
  for (const cell of cells) {
    for (const other of adjacent[cell]) {
      if (puzzle.regions[other] === puzzle.regions[cell]) continue;
      if (beside.includes(other)) model.rule("no-2x2", () => model.forbid(used, shaded[other]));
      else beside.push(other);
    }
  }
  if (hasOthers)
    model.rule("connected", () =>
      model.impliesAny(
        used,
        beside.map((cell) => shaded[cell]),
      ),
    );
}
