import type { Variables } from "@gp/genre";
import type { Point } from "@gp/grid";
import {
  FALSE,
  type Literal,
  type Model,
  Pieces,
  piecesPicture,
  requirePlaced,
  shading,
  tuned,
  usesOf,
} from "@gp/solver";
import { type Batch, placeBatches } from "./batches.js";
import { requireSum } from "./clue-sums.js";
import { requireApart } from "./outlines.js";
import type { OverlappingSquares } from "./parse.js";
import { allDrawnWords, apartWords, ownCornerWords } from "./words.js";

export interface OverlappingSquaresVariables extends Variables {
  /** The literal that says a square of this side is drawn with its top-left cell here. */
  isDrawn(side: number, topLeft: Point): Literal;
  readonly squares: Pieces;
  readonly batches: readonly Batch[];
}

export function build(model: Model, puzzle: OverlappingSquares): OverlappingSquaresVariables {
  // A square is placed by its top-left cell.
  const cornered = tuned(
    model,
    () => shading(model, puzzle),
    () => undefined,
  );
  const squares = new Pieces(model, puzzle, "square", cornered);
  const batches = placeBatches(model, puzzle, squares);
  model.rule("squares", () => {
    for (const batch of batches) requirePlaced(model, squares, batch);
    // Nobody crosses out corners, so hints leave the other cells alone until every square is drawn.
    if (cornered) model.instance(allDrawnWords, () => model.count(cornered, { max: puzzle.squares.length }));
    model.rule("sum", () =>
      model.clues("grid", puzzle.grid, (sum, cell) => requireSum(model, squares, batches, cell, sum)),
    );
  });
  model.rule("apart", () =>
    model.instance(
      () => apartWords(squares, batches),
      () => requireApart(model, puzzle, batches),
    ),
  );
  model.rule("own-corner", () =>
    model.each(squares.over, ownCornerWords, (places) => model.count(usesOf(places), { max: 1 })),
  );
  return {
    isDrawn: (side, { row, column }) => batches.find((batch) => batch.side === side)?.uses[row]?.[column] ?? FALSE,
    squares,
    batches,
    picture: piecesPicture(model, squares),
  };
}
