import { FALSE, type Literal, not, TRUE } from "@gp/engine";
import { type Cell, edgeBetween, makeGrid, neighbours } from "@gp/grid";
import type { Model } from "../model.js";
import { bringIntoScope } from "../scope.js";
import { Bottlenecks } from "./bottlenecks.js";
import type { Reaching } from "./obstacles.js";
import { requireOnward } from "./onward.js";
import { ownerWords } from "./owner-words.js";
import { defineReach } from "./reach.js";
import { boundsWords, passageWords } from "./region-words.js";
import type { SeededRegions } from "./seeded.js";
import { graphMaker } from "./territory-graph.js";
import { teachUnowned } from "./unowned.js";

/** The rule as three thoughts: who alone reaches a cell, where a region must pass, and where it cannot get. */
export function requireByReach(model: Model, regions: SeededRegions): void {
  const { board, seeds, territories, owners } = regions;
  const graphOf = graphMaker(board);
  const reaches = makeGrid(board, () => new Map<number, Literal>());
  const reaching: Reaching = { ...regions, reaches: (owner, cell) => reaches[cell].get(owner) ?? FALSE };
  territories.forEach(({ cells, holds }, owner) => {
    const graph = graphOf({ cells, holds: reachLiterals(model, regions, owner) });
    defineReach(model, graph, (node, other) => regions.joins[edgeBetween(board, cells[node], cells[other])]);
    cells.forEach((cell, node) => void reaches[cell].set(owner, graph.holds[node]));
    model.region(seeds.cells[owner], () => {
      model.instance(
        () => passageWords(reaching, owner),
        () => model.propagator((search, guard) => new Bottlenecks(search, guard, graph, holds)),
      );
      model.instance(
        () => boundsWords(reaching, owner),
        () => requireOnward(model, graph.holds.map(not), holds.map(not)),
      );
    });
  });
  owners.forEach(({ values, literals }, cell) => {
    if (literals.includes(TRUE)) return;
    const able = values.filter((owner) => !model.rulesOut(reaching.reaches(owner, cell)));
    model.region(able.length === 1 ? seeds.cells[able[0]] : [cell], () =>
      model.instance(
        () => ownerWords(reaching, cell),
        () => requireReached(model, reaching, cell, able),
      ),
    );
  });
  if (!regions.mirror) teachUnowned(model, regions);
}

/** What a region takes along with a cell: the cell itself, and its image if it must have one. */
function takenWith({ owners, mirror }: SeededRegions, owner: number, cell: Cell): Literal[] {
  const cells = mirror ? [cell, mirror.imageOf(owner, cell)] : [cell];
  return cells.map((each) => (each === undefined ? FALSE : owners[each].is(owner)));
}

/** By node. Each turns false when the cell or its image is lost, and none is ever forced to be true. */
function reachLiterals(model: Model, regions: SeededRegions, owner: number): Literal[] {
  const { cells, holds } = regions.territories[owner];
  return cells.map((cell, node) => {
    const taken = takenWith(regions, owner, cell);
    if (holds[node] === TRUE) return TRUE;
    if (taken.includes(FALSE)) return FALSE;
    const reached = model.boolean();
    model.define(() => {
      for (const held of taken) model.implies(reached, held);
    });
    return reached;
  });
}

/** One of the `able` seeds reaches the cell, and the last that does takes it. */
function requireReached(model: Model, reaching: Reaching, cell: Cell, able: readonly number[]): void {
  const lost = able.map((owner) => not(reaching.reaches(owner, cell)));
  const taken = able.map((owner) => takenWith(reaching, owner, cell));
  // With a mirror, what a cell cannot be is better told by region, as it gives that region's border.
  if (!reaching.mirror) {
    const { values, literals } = reaching.owners[cell];
    requireOnward(
      model,
      values.map((owner) => not(reaching.reaches(owner, cell))),
      literals.map(not),
    );
  }
  // How hard the step is to see changes as the cell's neighbours find owners.
  const beside = neighbours(reaching.board)[cell].flatMap((next) => reaching.owners[next].literals);
  bringIntoScope(model, [...taken.flat(), ...beside]);
  model.propagator((search, guard) => {
    for (const literal of lost) search.watch(literal);
    return {
      propagate() {
        if (!search.isTrue(guard)) return;
        let last = -1;
        for (let place = 0; place < lost.length; place++) {
          if (search.isTrue(lost[place])) continue;
          if (last >= 0) return;
          last = place;
        }
        if (last < 0) search.fail([guard, ...lost]);
        else for (const held of taken[last]) if (!search.isTrue(held)) search.imply(held, lost.with(last, guard));
      },
    };
  });
}
