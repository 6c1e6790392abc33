import { FALSE, type Literal, TRUE } from "@gp/engine";
import { type Board, type Cell, neighbours } from "@gp/grid";
import { type Instance, TECHNIQUES } from "../instance.js";
import type { Model } from "../model.js";
import { findReaches } from "./mirrored-reach.js";
import { imageFault } from "./obstacles.js";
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
    const lopsided = (isHeld: (literal: Literal) => boolean): number[] =>
      [...cells.keys()].filter((node) => isHeld(holds[node]) && !isHeld(imagesHeld[node]));
    const describe = (): Instance => ({
      name: `the symmetry of ${seeds.nameOf(owner)}`,
      cells: seeds.cells[owner],
      technique: TECHNIQUES.glance,
      isScattered: true,
      explain({ uses, knows, name }) {
        const nodes = lopsided(uses).filter((node) => !knows(imagesHeld[node]));
        const [from, to] = [cells, images].map((each) => name(nodes.flatMap((node) => each[node] ?? [])));
        return nodes.length === 1
          ? `${from} belongs to ${seeds.nameOf(owner)}, so its mirror image ${to} does too`
          : `${from} belong to ${seeds.nameOf(owner)}, so their mirror images ${to} do too`;
      },
      broken(view) {
        const faults = lopsided(view.uses).flatMap((node) => imageFault(regions, view, owner, cells[node]) ?? []);
        return faults[0] ?? `${seeds.nameOf(owner)} cannot be symmetric`;
      },
    });
    model.region(seeds.cells[owner], () => model.instance(describe, () => requireOnward(model, holds, imagesHeld)));
  });
}
