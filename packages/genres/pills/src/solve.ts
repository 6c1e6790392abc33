import type { Variables } from "@gp/genre";
import { type Cell, columnsOf, makeGrid, rowsOf } from "@gp/grid";
import {
  Choice,
  Cover,
  type Literal,
  type Model,
  not,
  type Placement,
  requireLineTotals,
  requireRemainder,
  type Shading,
  shading,
  usesOf,
} from "@gp/solver";
import type { Pills } from "./parse.js";

export interface PillsVariables extends Variables {
  /** For each cell, the literal that says it lies in a pill. */
  readonly covered: Shading;
}

type PlacementsByValue = ReadonlyMap<number, readonly Placement[]>;

export function build(model: Model, puzzle: Pills): PillsVariables {
  const covered = shading(model, puzzle);
  const underPillRules = (body: () => void): void => model.rule("pills", () => model.rule("value", body));
  model.rule("line-sum", () => requireLineTotals(model, puzzle, covered, puzzle.grid));
  const cover = new Cover(model, covered);
  const byValue = placePills(model, puzzle, covered, cover);
  underPillRules(() => {
    for (const placements of byValue.values()) model.count(usesOf(placements), 1);
    cover.requireNothingElse();
    cover.forbidOverlaps();
    // Where the pills nearly fill the grid, a search cannot count its way out.
    if (2 * puzzle.pills.length * puzzle.length > covered.length)
      model.count(covered, puzzle.pills.length * puzzle.length);
    const total = puzzle.pills.reduce((sum, value) => sum + value, 0);
    model.rule("line-sum", () => requireRemainder(model, puzzle, total, covered, puzzle.grid));
  });
  return { covered, picture: { cells: valuesInCells(model, puzzle, covered, byValue) } };
}

/** For each listed value, the places that hold so many dots and are not ruled out already. */
function placePills(model: Model, puzzle: Pills, covered: Shading, cover: Cover): PlacementsByValue {
  const { length, grid } = puzzle;
  const byValue = new Map(puzzle.pills.map((value): [number, Placement[]] => [value, []]));
  const placeAlong = (line: readonly Cell[], clue: number | null): void => {
    model.spend(line.length);
    let dots = 0;
    let open = 0;
    for (let end = 0; end < line.length; end++) {
      dots += grid[line[end]] - (end < length ? 0 : grid[line[end - length]]);
      open = model.rulesOut(covered[line[end]]) ? 0 : open + 1;
      if (open < length || (model.foldsClues && dots > (clue ?? dots))) continue;
      const cells = line.slice(end + 1 - length, end + 1);
      byValue.get(dots)?.push({ cells, used: cover.place(cells) });
    }
  };
  rowsOf(puzzle).forEach((row, index) => void placeAlong(row, puzzle.left[index]));
  if (length > 1) columnsOf(puzzle).forEach((column, index) => void placeAlong(column, puzzle.top[index]));
  return byValue;
}

function valuesInCells(
  model: Model,
  puzzle: Pills,
  covered: Shading,
  byValue: PlacementsByValue,
): Choice<number | ".">[] {
  const values = makeGrid(puzzle, (): (number | ".")[] => ["."]);
  const uses = covered.map((isCovered): Literal[][] => [[not(isCovered)]]);
  for (const [value, placements] of byValue) {
    for (const { cells, used } of placements) {
      for (const cell of cells) {
        if (values[cell].at(-1) === value) uses[cell][uses[cell].length - 1].push(used);
        else {
          values[cell].push(value);
          uses[cell].push([used]);
        }
      }
    }
  }
  return makeGrid(
    puzzle,
    (cell) =>
      new Choice(
        values[cell],
        uses[cell].map((ways) => model.or(ways)),
      ),
  );
}
