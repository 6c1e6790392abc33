import type { Literal } from "@gp/engine";
import type { Cell } from "@gp/grid";
import { type Instance, TECHNIQUES } from "../instance.js";
import { imageFault } from "./obstacles.js";
import type { SeededRegions } from "./seeded.js";

/** The words for the thought that a region holds the images of its cells, which are listed as its territory is. */
export function imageWords(
  regions: SeededRegions,
  owner: number,
  images: readonly (Cell | undefined)[],
  imagesHeld: readonly Literal[],
): Instance {
  const { seeds, territories } = regions;
  const { cells, holds } = territories[owner];
  const lopsided = (isHeld: (literal: Literal) => boolean): number[] =>
    [...cells.keys()].filter((node) => isHeld(holds[node]) && !isHeld(imagesHeld[node]));
  return {
    name: `the symmetry of ${seeds.nameOf(owner)}`,
    cells: seeds.cells[owner],
    technique: TECHNIQUES.glance,
    isScattered: true,
    explain({ uses, knows, name, claim }) {
      const nodes = lopsided(uses).filter((node) => !knows(imagesHeld[node]));
      if (nodes.length === 0) return `${seeds.nameOf(owner)} holds the mirror image of each of its cells, so ${claim}`;
      const [from, to] = [cells, images].map((each) => name(nodes.flatMap((node) => each[node] ?? [])));
      return nodes.length === 1
        ? `${from} belongs to ${seeds.nameOf(owner)}, so its mirror image ${to} does too`
        : `${from} belong to ${seeds.nameOf(owner)}, so their mirror images ${to} do too`;
    },
    broken(view) {
      const faults = lopsided(view.uses).flatMap((node) => imageFault(regions, view, owner, cells[node]) ?? []);
      return faults[0] ?? `${seeds.nameOf(owner)} cannot be symmetric`;
    },
  };
}
