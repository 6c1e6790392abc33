import { FALSE, TRUE } from "@gp/engine";
import { type Board, type Cell, neighbours } from "@gp/grid";
import type { Instance } from "../instance.js";
import type { Model } from "../model.js";
import { findReaches } from "./mirrored-reach.js";
import { requireOnward } from "./onward.js";
import {
  type Mirror,
  NOBODY,
  regionsAround,
  type SeededRegions,
  type Seeds,
  seededRegions,
  seedLiterals,
  seedsByCell,
} from "./seeded.js";

/**
 * Like `regionsAround`, for regions that are their own mirror images: it states that rule, and while the rule is in
 * force, gives each seed only the cells that it can reach together with their images.
 */
export function mirroredRegionsAround(model: Model, board: Board, seeds: Seeds, mirror: Mirror): SeededRegions {
  let regions: SeededRegions | undefined;
  model.rule(mirror.rule, () => {
    const seedAt = seedsByCell(board, seeds);
    const { reaches, settled } = findReaches(model, board, seeds, mirror, seedAt);
    const territories = reaches.map((reach, owner) => {
      const cells = model.ledger ? withFringe(board, reach, seedAt) : reach;
      const holds = seedLiterals(seeds.cells[owner], owner, seedAt);
      // A cell and its image share a literal, unless a hint may have to name the rule.
      while (holds.length < cells.length) {
        const held = settled[cells[holds.length]] === owner ? TRUE : model.boolean();
        holds.push(held);
        if (!model.ledger) holds.push(held);
      }
      return { cells, holds };
    });
    regions = seededRegions(model, board, seeds, territories, mirror);
    if (model.ledger) requireImages(model, regions, mirror);
  });
  return regions ?? regionsAround(model, board, seeds);
}

/** The cells just out of reach get literals too, so that it takes a step to draw a border there. */
function withFringe(board: Board, reach: readonly Cell[], seedAt: readonly number[]): Cell[] {
  const adjacent = neighbours(board);
  return [...new Set([...reach, ...reach.flatMap((cell) => adjacent[cell].filter((next) => seedAt[next] === NOBODY))])];
}

function requireImages(model: Model, regions: SeededRegions, { imageOf }: Mirror): void {
  const { seeds, owners, territories } = regions;
  territories.forEach(({ cells, holds }, owner) => {
    const images = cells.map((cell) => imageOf(owner, cell));
    const imagesHeld = images.map((image) => (image === undefined ? FALSE : owners[image].is(owner)));
    const describe = (): Instance => model.teaching.regions.imageWords(regions, owner, images, imagesHeld);
    model.region(seeds.cells[owner], () => model.instance(describe, () => requireOnward(model, holds, imagesHeld)));
  });
}
