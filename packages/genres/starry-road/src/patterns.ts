import { type Cell, cells, columnOf, edgeEnds, edges, edgesAround, rowOf, type Size, touching } from "@gp/grid";
import {
  type LoopVariables,
  leaveWaysOut,
  type Model,
  not,
  type Place,
  requireBalancedColours,
  requireConnectedGraph,
  requireEvenCrossings,
  type Shading,
} from "@gp/solver";
import type { StarryRoad } from "./parse.js";
import { linesOf, type Region, regionsOf } from "./places.js";
import type { StarryRoadVariables } from "./solve.js";
import { checkTotals } from "./totals.js";
import { oneVisitWords } from "./words.js";

/** On a larger board, the patterns of the stars would take more memory than they are worth. */
const LONGEST_SIDE = 25;

/** What the places for one star have in common, how regions follow each other, corners, and parity. */
export function teach(model: Model, { loop, stars }: StarryRoadVariables, puzzle: StarryRoad): void {
  checkTotals(model, puzzle);
  const regions = regionsOf(puzzle);
  model.rule("unbroken", () => {
    model.rule("stars-apart", () => leaveWaysOut(model, loop, stars));
    model.rule("one-loop", () =>
      model.rule("region-visit", () => {
        crossEachBorderOnce(model, loop, regions);
        for (const region of regions) model.region(region.cells, () => visitInOnePiece(model, loop, region));
      }),
    );
    requireEvenCrossings(model, loop);
    requireBalancedColours(model, loop);
  });
  if (Math.max(puzzle.rows, puzzle.columns) > LONGEST_SIDE) return;
  const lines = linesOf(puzzle);
  model.rule("line-star", () => {
    for (const line of lines) model.rule("stars-apart", () => spareItsPlaces(model, puzzle, stars, line));
    for (const region of regions) {
      model.region(region.cells, () =>
        model.rule("region-star", () => {
          model.rule("stars-apart", () => spareItsPlaces(model, puzzle, stars, region));
          for (const line of lines) {
            confine(model, stars, region, line);
            confine(model, stars, line, region);
          }
        }),
      );
    }
  });
}

/** If all the places for the star of `inner` lie in `outer`, it is the star of `outer` too. */
function confine(model: Model, stars: Shading, inner: Place, outer: Place): void {
  const elsewhere = inner.cells.filter((cell) => !outer.cells.includes(cell));
  if (inner.cells.length - elsewhere.length < 2) return;
  model.instance(
    () => ({
      ...inner,
      technique: { name: "confined star", cost: 2 },
      propagatesFully: true,
      explain: ({ claim, knows }) =>
        elsewhere.every((cell) => knows(not(stars[cell])))
          ? `the star of ${inner.name} can only be in ${outer.name}, which then has no other, so ${claim}`
          : `${outer.name} has its star outside ${inner.name}, whose own star then has one place left, so ${claim}`,
      broken: () => `the star of ${inner.name} can only be in ${outer.name}, which already has one`,
    }),
    () => {
      const others = elsewhere.map((cell) => stars[cell]);
      for (const cell of outer.cells) if (!inner.cells.includes(cell)) model.impliesAny(stars[cell], others);
    },
  );
}

/** No star touches, or is in line with, every place that is left for another. */
function spareItsPlaces(model: Model, size: Size, stars: Shading, place: Place): void {
  const near = touching(size);
  const isInLine = (one: Cell, other: Cell): boolean =>
    rowOf(size, one) === rowOf(size, other) || columnOf(size, one) === columnOf(size, other);
  const outside = cells(size).filter((cell) => !place.cells.includes(cell));
  const sparedBy = (star: Cell): Cell[] =>
    place.cells.filter((cell) => !near[star].includes(cell) && !isInLine(star, cell));
  model.instance(
    () => ({
      ...place,
      technique: { name: "places for a star", cost: 3 },
      propagatesFully: true,
      explain({ claim, knows, concludes, name }) {
        const open = place.cells.filter((cell) => !knows(not(stars[cell])));
        const barred = outside.filter((cell) => concludes(not(stars[cell])));
        const start = `the star of ${place.name} is at ${name(open, "or")}`;
        if (barred.length === 0) return `${start}, and cannot touch or be in line with another star, so ${claim}`;
        const touches = barred.every((star) => open.every((cell) => near[star].includes(cell)));
        return `${start}. A star at ${name(barred, "or")} would touch ${touches ? "" : "or be in line with "}it, so ${claim}`;
      },
      broken({ knows, uses, name }) {
        const open = place.cells.filter((cell) => !knows(not(stars[cell])));
        if (open.length === 0) return `${place.name} has no place left for its star`;
        const others = outside.filter((cell) => uses(stars[cell]));
        return `the star of ${place.name}, at ${name(open, "or")}, would touch or be in line with the star at ${name(others, "or")}`;
      },
    }),
    () => {
      for (const star of outside) {
        const spared = sparedBy(star);
        if (place.cells.length - spared.length < 2) continue;
        model.impliesAny(
          stars[star],
          spared.map((cell) => stars[cell]),
        );
      }
    },
  );
}

/** Two regions that shared both their crossings would have a loop to themselves. */
function crossEachBorderOnce(model: Model, loop: LoopVariables, regions: readonly Region[]): void {
  regions.forEach((region, index) => {
    for (const [number, border] of region.borders) {
      const other = regions[number];
      const third = regions.find((each) => each !== region && each !== other);
      if (number < index || border.length < 2 || !third) continue;
      const both = `${region.name} and ${other.name}`;
      const state = (): void =>
        model.instance(
          () => ({
            name: `the border between ${both}`,
            technique: { name: "one crossing", cost: 3 },
            propagatesFully: true,
            explain: ({ claim }) =>
              `the loop already crosses between ${both}. A second crossing would shut it in those two, so ${claim}`,
            broken: () => `the loop crosses twice between ${both}, and cannot leave them for the other regions`,
          }),
          () =>
            model.count(
              border.map((edge) => loop.joins[edge]),
              { max: 1 },
            ),
        );
      model.region(region.cells, () => model.region(other.cells, () => model.region(third.cells, state)));
    }
  });
}

/** With only two crossings, the loop's cells in a region lie on one line that stays inside it. */
function visitInOnePiece(model: Model, loop: LoopVariables, region: Region): void {
  const { size, joins, visited } = loop;
  const inner = edges(size).filter((edge) => edgeEnds(size, edge).every((cell) => region.cells.includes(cell)));
  // The edges are nodes too, so that a step draws the line as well as it puts cells on the loop.
  const graph = {
    present: [...region.cells.map((cell) => visited[cell]), ...inner.map((edge) => joins[edge])],
    neighbours: [
      ...region.cells.map((cell) =>
        edgesAround(size)[cell].flatMap((edge) =>
          inner.includes(edge) ? region.cells.length + inner.indexOf(edge) : [],
        ),
      ),
      ...inner.map((edge) => edgeEnds(size, edge).map((cell) => region.cells.indexOf(cell))),
    ],
  };
  model.instance(
    () => oneVisitWords(loop, region),
    () => requireConnectedGraph(model, graph),
  );
}
