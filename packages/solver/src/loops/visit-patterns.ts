import { edgeEnds, edges, edgesAround } from "@gp/grid";
import { requireConnectedGraph } from "../connection/connected.js";
import type { Place } from "../instance.js";
import type { Model } from "../model.js";
import type { LoopVariables } from "./variables.js";
import { oneVisitWords } from "./visit-words.js";
import type { BorderedRegion } from "./visits.js";

/** Two regions that shared both their crossings would have a loop to themselves. */
export function crossEachBorderOnce(model: Model, loop: LoopVariables, regions: readonly BorderedRegion[]): void {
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
export function visitInOnePiece(model: Model, loop: LoopVariables, region: Place): void {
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
