import type { Variables } from "@gp/genre";
import {
  counted,
  forbidOverlaps,
  forEachRun,
  type Model,
  type PieceKind,
  Pieces,
  piecesPicture,
  requireLineTotals,
  requireOnlyPieces,
  requirePlaced,
  type Shading,
  shading,
} from "@gp/solver";
import type { Pills } from "./parse.js";

export interface PillsVariables extends Variables {
  /** For each cell, the literal that says it lies in a pill. */
  readonly covered: Shading;
  /** The places that hold the dots of a listed pill. */
  readonly pills: Pieces;
}

const pillOf = (value: number): PieceKind => ({
  noun: () => `${value}-pill`,
  misfit: () => `no place for a pill holds ${counted(value, "dot")}`,
  count: 1,
  places: [],
});

export function build(model: Model, puzzle: Pills): PillsVariables {
  const { length, grid } = puzzle;
  const covered = model.call("dot", shading(model, puzzle));
  const pills = new Pieces(model, puzzle, "pill", covered);
  const byValue = new Map(puzzle.pills.map((value) => [value, pillOf(value)]));
  model.rule("line-sum", () => requireLineTotals(model, puzzle, covered, grid));
  forEachRun(model, puzzle, covered, { length, weights: grid }, (line, start, dots) => {
    const kind = byValue.get(dots);
    if (kind) pills.place(kind, line.slice(start, start + length), { label: dots });
  });
  model.rule("pills", () => {
    model.rule("value", () => {
      for (const kind of byValue.values()) requirePlaced(model, pills, kind);
      requireOnlyPieces(model, pills);
    });
    forbidOverlaps(model, pills);
  });
  return { covered, pills, picture: piecesPicture(model, pills) };
}
