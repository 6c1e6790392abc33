import type { Variables } from "@gp/genre";
import { cellsWhere, columnOf, makeGrid, rowOf, times } from "@gp/grid";
import { Choice, type Literal, type Model, not } from "@gp/solver";
import type { OverlappingSquares, Square } from "./parse.js";

/** A square that may be drawn. */
interface Candidate extends Square {
  readonly used: Literal;
}

export interface OverlappingSquaresVariables extends Variables {
  /** Every square that may be drawn, with the literal that says it is. */
  readonly candidates: readonly (Square & { readonly used: Literal })[];
}

const usesOf = (candidates: readonly Candidate[]): Literal[] => candidates.map(({ used }) => used);

const holds = (square: Square, row: number, column: number): boolean =>
  row >= square.row &&
  row < square.row + square.side &&
  column >= square.column &&
  column < square.column + square.side;

export function build(model: Model, puzzle: OverlappingSquares): OverlappingSquaresVariables {
  const candidates: Candidate[] = [];
  for (const side of new Set(puzzle.squares)) {
    const alike = placeSquares(model, puzzle, side);
    model.rule("squares", () => model.count(usesOf(alike), puzzle.squares.filter((other) => other === side).length));
    for (const candidate of alike) candidates.push(candidate);
  }
  model.rule("sum", () =>
    model.clues("grid", puzzle.grid, (sum, cell) => {
      model.engine.spend(candidates.length);
      const around = candidates.filter((square) => holds(square, rowOf(puzzle, cell), columnOf(puzzle, cell)));
      model.sum(
        usesOf(around),
        around.map(({ side }) => side),
        sum,
      );
    }),
  );
  model.rule("apart", () => requireApart(model, puzzle, candidates));
  return { candidates, picture: { cells: sidesInCorners(model, puzzle, candidates) } };
}

function placeSquares(model: Model, puzzle: OverlappingSquares, side: number): Candidate[] {
  const tooSmall = model.foldsClues ? cellsWhere(puzzle.grid, (sum) => sum !== null && sum < side) : [];
  const found: Candidate[] = [];
  for (let row = 0; row + side <= puzzle.rows; row++) {
    for (let column = 0; column + side <= puzzle.columns; column++) {
      const square = { side, row, column };
      if (!tooSmall.some((cell) => holds(square, rowOf(puzzle, cell), columnOf(puzzle, cell))))
        found.push({ side, row, column, used: model.boolean() });
    }
  }
  return found;
}

/** At most one level side, and one upright side, reaches each point at which grid lines cross. */
function requireApart(model: Model, { rows, columns }: OverlappingSquares, candidates: readonly Candidate[]): void {
  const width = columns + 1;
  for (const [along, across] of [
    [1, width],
    [width, 1],
  ]) {
    const reaching = times((rows + 1) * width, (): Literal[] => []);
    for (const { side, row, column, used } of candidates) {
      model.engine.spend(side);
      for (let distance = 0; distance <= side; distance++) {
        const point = row * width + column + distance * along;
        reaching[point].push(used);
        reaching[point + side * across].push(used);
      }
    }
    for (const rivals of reaching) model.count(rivals, { max: 1 });
  }
}

function sidesInCorners(
  model: Model,
  puzzle: OverlappingSquares,
  candidates: readonly Candidate[],
): Choice<number | ".">[] {
  const starting = makeGrid(puzzle, (): Candidate[] => []);
  for (const candidate of candidates) starting[candidate.row * puzzle.columns + candidate.column].push(candidate);
  return starting.map((squares) => {
    const uses = usesOf(squares);
    return new Choice<number | ".">([...squares.map(({ side }) => side), "."], [...uses, not(model.or(uses))]);
  });
}
