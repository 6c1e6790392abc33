import type { Variables } from "@gp/genre";
import { blocks, edgeEnd, edgeSlots, edgeStart, edges, type Grid, makeGrid, times } from "@gp/grid";
import {
  Choice,
  FALSE,
  type Literal,
  type Model,
  not,
  requireGroupsAtLeast,
  requireGroupsAtMost,
  TRUE,
} from "@gp/solver";
import { cellsOpenTo, namedAreas } from "./candidates.js";
import type { Fillomino } from "./parse.js";
import { forbidAreas, forbidEqualNeighbours } from "./unnamed.js";

export interface FillominoVariables extends Variables {
  /** Each cell's area, among the small ones and the givens. None is true in a region of any other area. */
  readonly areas: Grid<Choice<number>>;
  /** By edge: its two cells lie in one region. */
  readonly joins: readonly Literal[];
}

export function build(model: Model, puzzle: Fillomino): FillominoVariables {
  const { small, named } = namedAreas(puzzle);
  const fixed = (cell: number): boolean => model.foldsClues && puzzle.grid[cell] !== null;
  const layers = named.map((area) => {
    const open = model.foldsClues ? cellsOpenTo(puzzle, area) : undefined;
    return makeGrid(puzzle, (cell) => (open && !open[cell] ? FALSE : fixed(cell) ? TRUE : model.boolean()));
  });
  const unnamed = makeGrid(puzzle, (cell) => (fixed(cell) ? FALSE : model.boolean()));
  const areas = makeGrid(
    puzzle,
    (cell) =>
      new Choice(
        named,
        layers.map((layer) => layer[cell]),
      ),
  );
  areas.forEach(({ literals }, cell) => {
    if (!fixed(cell)) model.count([...literals, unnamed[cell]], 1);
  });

  model.rule("given", () => model.clues("grid", puzzle.grid, (given, cell) => model.require(areas[cell].is(given))));
  named.forEach((area, index) => {
    model.rule("equal-areas", () => requireGroupsAtMost(model, puzzle, layers[index], area));
    model.rule("area", () => requireGroupsAtLeast(model, puzzle, layers[index], area));
  });

  const joins = times(edgeSlots(puzzle), () => FALSE);
  for (const edge of edges(puzzle)) {
    const one = edgeStart(edge);
    const other = edgeEnd(puzzle, edge);
    if (fixed(one)) joins[edge] = areas[other].is(puzzle.grid[one] as number);
    else if (fixed(other)) joins[edge] = areas[one].is(puzzle.grid[other] as number);
    else {
      const join = model.boolean();
      joins[edge] = join;
      for (const layer of layers) {
        model.requireAny([not(join), not(layer[one]), layer[other]]);
        model.requireAny([not(join), layer[one], not(layer[other])]);
        model.requireAny([join, not(layer[one]), not(layer[other])]);
      }
    }
  }
  const regions = { size: puzzle, unnamed, joins };
  model.rule("area", () => {
    requireGroupsAtLeast(model, puzzle, unnamed, small + 1, joins);
    if (named.length > small) forbidAreas(model, regions, named);
  });
  model.rule("equal-areas", () => forbidEqualNeighbours(model, regions));
  // No border ends in the middle of a region.
  for (const block of blocks(puzzle)) {
    if (block.some((cell) => model.rulesOut(unnamed[cell]))) continue;
    const sides = [2 * block[0], 2 * block[0] + 1, 2 * block[1] + 1, 2 * block[2]].map((edge) => joins[edge]);
    for (const last of sides) model.requireAny(sides.map((side) => (side === last ? side : not(side))));
  }
  return { areas, joins, picture: { cells: areas, joins } };
}
