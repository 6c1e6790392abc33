import {
  type Cell,
  cellAt,
  cellsWhere,
  edgeBetween,
  edgeEnds,
  edges,
  type Grid,
  makeGrid,
  neighbours,
  type Point,
  pointOf,
  type Regions,
  regionsFromLabels,
  type Side,
  type Size,
  times,
} from "@gp/grid";
import type { GenreRules } from "../contract.js";
import type { Field } from "../format/fields/field.js";
import { propertyOf } from "../format/print.js";
import { MAX_SIDE } from "../format/text/limits.js";
import type { Puzzle } from "../puzzle.js";
import { type Marks, noJoins } from "../solutions/kind.js";
import type { Workpiece } from "./workpiece.js";

/** A grid that gains or loses a row or a column. */
class Move {
  readonly to: Size;
  /** How far its cells go. */
  readonly shift: Point;

  constructor(
    readonly from: Size,
    sides: readonly Side[],
    change: number,
  ) {
    const at = (side: Side): number => (sides.includes(side) ? change : 0);
    this.to = { rows: from.rows + at("top") + at("bottom"), columns: from.columns + at("left") + at("right") };
    this.shift = { row: at("top"), column: at("left") };
  }

  cell(cell: Cell): Cell | undefined {
    const { row, column } = pointOf(this.from, cell);
    return cellAt(this.to, row + this.shift.row, column + this.shift.column);
  }

  cells(cells: readonly Cell[] | undefined): Cell[] | undefined {
    const kept = cells?.flatMap((cell) => this.cell(cell) ?? []);
    return kept?.length ? kept : undefined;
  }

  edge(edge: number): number | undefined {
    const [one, other] = edgeEnds(this.from, edge).map((cell) => this.cell(cell));
    return one === undefined || other === undefined ? undefined : edgeBetween(this.to, one, other);
  }

  grid<T>(grid: Grid<T>, fresh: (cell: Cell) => T): T[] {
    return makeGrid(this.to, (cell) => {
      const { row, column } = pointOf(this.to, cell);
      const source = cellAt(this.from, row - this.shift.row, column - this.shift.column);
      return source === undefined ? fresh(cell) : grid[source];
    });
  }

  /** What stands beyond the last row or column stays beyond it. */
  point({ row, column }: Point): Point | undefined {
    const along = (place: number, shift: number, before: number, after: number): number =>
      place > before - 1
        ? place + after - before
        : place + shift < 0 || place + shift > after - 1
          ? Number.NaN
          : place + shift;
    const moved = {
      row: along(row, this.shift.row, this.from.rows, this.to.rows),
      column: along(column, this.shift.column, this.from.columns, this.to.columns),
    };
    return Number.isNaN(moved.row + moved.column) ? undefined : moved;
  }

  marks({ cells, joins }: Marks): Marks {
    const moved = noJoins(this.to);
    for (const edge of edges(this.from)) {
      const target = this.edge(edge);
      if (target !== undefined) moved[target] = joins[edge];
    }
    return { cells: this.grid(cells, () => null), joins: moved };
  }
}

/** New cells join the regions beside them. Where the layout may have holes, `leavesHoles` leaves them, and what was cut, in none. */
function movedRegions(move: Move, regions: Regions, leavesHoles: boolean): Regions {
  const old = move.grid<number | null | undefined>(regions, () => undefined);
  const cut = new Set(cellsWhere(regions, (_, cell) => move.cell(cell) === undefined).map((cell) => regions[cell]));
  const labels = old.map((region, cell) => {
    if (leavesHoles) return region === undefined || cut.has(region) ? null : region;
    const [beside = 0] = neighbours(move.to)[cell].flatMap((other) => old[other] ?? []);
    return region === undefined ? beside : region;
  });
  return regionsFromLabels(move.to, labels);
}

function movedField(move: Move, field: Field<unknown>, value: unknown, leavesHoles: boolean): unknown {
  const { shape, spots, clues } = field;
  const { from, to, shift } = move;
  const fresh = (field.blank ?? field.absent)?.(to);
  if (shape.kind === "regions") return movedRegions(move, value as Regions, leavesHoles && shape.allowsHoles);
  const entries = value as Grid<unknown>;
  if (shape.kind === "cells")
    return move.grid(entries, (cell) => (fresh ? (fresh as Grid<unknown>)[cell] : entries[0]));
  if (shape.kind === "line") {
    const [length, by] =
      shape.side === "top" || shape.side === "bottom" ? [to.columns, shift.column] : [to.rows, shift.row];
    return times(length, (index) => entries[index - by] ?? null);
  }
  if (spots) {
    return spots(value, from).reduce((whole, { at, text }) => {
      const { row, column } = (text && move.point(at)) || {};
      const target =
        row === undefined
          ? undefined
          : spots(whole, to).find((spot) => spot.at.row === row && spot.at.column === column);
      return target?.retyped(text) ?? whole;
    }, fresh);
  }
  // Clues that stand between two cells go by their edges.
  const between = clues?.list(value, from, "").filter(({ cells }) => cells.length === 2) ?? [];
  return between.length > 0
    ? clues?.copy(fresh, value, new Set(between.flatMap(({ index }) => move.edge(index) ?? [])))
    : value;
}

const OBLONG = { rows: 2, columns: 5 };
const PARTNERS: Readonly<Record<Side, Side>> = { top: "left", left: "top", bottom: "right", right: "bottom" };

/** It has a field that cannot even be written for an oblong grid. */
const isAlwaysSquare = ({ fields }: Pick<GenreRules, "fields">): boolean =>
  [...fields.values()].some(
    ({ blank, spots }) =>
      blank &&
      spots &&
      !spots(blank(OBLONG), OBLONG).some(({ at }) => at.column === OBLONG.columns - 1 && at.row === 0),
  );

/** The workpiece with a row or a column added at one side, or with -1 taken away. `undefined` if it cannot have that size. */
export function resized<P extends Puzzle, S>(
  genre: GenreRules<P, S>,
  { puzzle, pattern, progress }: Workpiece<P, S>,
  side: Side,
  change: 1 | -1,
): Workpiece<P, S> | undefined {
  const move = new Move(puzzle, isAlwaysSquare(genre) ? [side, PARTNERS[side]] : [side], change);
  const { rows, columns } = move.to;
  if (Math.min(rows, columns) < 1 || Math.max(rows, columns) > (genre.definition.maxSide ?? MAX_SIDE)) return undefined;
  const answerRows = puzzle.answerRows?.map((row) => row + move.shift.row).filter((row) => row >= 0 && row < rows);
  const [joined, holed] = [false, true].map((leavesHoles): P => {
    const own = [...genre.fields].map(([name, field]) => [
      name,
      movedField(move, field, propertyOf(puzzle, name), leavesHoles),
    ]);
    return {
      ...puzzle,
      rows,
      columns,
      answerRows: answerRows?.length ? answerRows : undefined,
      answerCells: move.cells(puzzle.answerCells),
      decoration: move.cells(puzzle.decoration),
      ...Object.fromEntries(own),
    };
  });
  const { faultOf } = genre.definition;
  return {
    puzzle: faultOf?.(joined) && !faultOf(holed) ? holed : joined,
    pattern: pattern && move.grid(pattern, () => "?"),
    progress: progress && move.marks(progress),
  };
}
