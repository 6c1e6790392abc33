import { FALSE, TRUE } from "@gp/engine";
import type { Model } from "../model.js";
import { requireRootedGraph } from "./rooted.js";
import type { SeededRegions } from "./seeded.js";
import { graphMaker } from "./territory-graph.js";

/** Every cell lies in a region, and each region is connected and holds all of its seed. */
export function requireOneSeedEach(model: Model, regions: SeededRegions): void {
  const { seeds, territories, mirror } = regions;
  territories.forEach(({ cells, holds }, owner) => {
    const shared = holds.indexOf(FALSE);
    if (shared < 0) return;
    model.region(seeds.cells[owner], () =>
      model.instance(
        () => model.teaching.regions.overlapWords(regions, owner, cells[shared]),
        () => model.require(FALSE),
      ),
    );
  });
  const state = model.isTaught ? model.teaching.regions.requireByReach : requireRootedOwners;
  if (mirror) model.rule(mirror.rule, () => state(model, regions));
  else state(model, regions);
}

function requireRootedOwners(model: Model, regions: SeededRegions): void {
  const { board, seeds, owners, territories } = regions;
  const graphOf = graphMaker(board);
  owners.forEach(({ literals }, cell) => void model.region([cell], () => model.requireAny(literals)));
  territories.forEach((territory, owner) => {
    if (territory.holds.some((held) => held !== TRUE))
      model.region(seeds.cells[owner], () => requireRootedGraph(model, graphOf(territory)));
  });
}
