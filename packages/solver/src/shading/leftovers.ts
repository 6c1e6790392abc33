import { type Literal, not } from "@gp/engine";
import { columnsOf, type Regions, regionCells, rowsOf, type Size } from "@gp/grid";
import type { Model } from "../model.js";
import type { Shading } from "./shading.js";

/** A longer sum seldom has anything to say. */
const MOST_TERMS_PER_LINE = 3;

/**
 * For hints, where each region and each line holds equally many marks, and not none: so many regions within as many
 * lines take all their marks, and the reverse. State it under those two rules.
 */
export function weighRegions(model: Model, size: Size, regions: Regions, marked: Shading): void {
  model.pattern(() => model.teaching.shading.confineRegions(model, size, regions, marked));
}

/**
 * For search, where each region and each line holds `count` marks: takes the regions that lie mostly in the first few
 * lines from those lines. What sticks out, or is left, must even out.
 */
export function countLeftovers(model: Model, size: Size, regions: Regions, marked: Shading, count: number): void {
  const isMember = marked.map((literal) => !model.rulesOut(literal));
  const members = regionCells(regions).map((cells) => cells.filter((cell) => isMember[cell]));
  for (const lines of [rowsOf(size), columnsOf(size)]) {
    const isInside = new Array<boolean>(marked.length).fill(false);
    const insideCounts = members.map(() => 0);
    for (let width = 1; width <= lines.length; width++) {
      for (const cell of lines[width - 1]) {
        isInside[cell] = true;
        const region = regions[cell];
        if (region !== null && isMember[cell]) insideCounts[region]++;
      }
      const termCount = members.reduce(
        (sum, { length }, region) => sum + Math.min(insideCounts[region], length - insideCounts[region]),
        0,
      );
      if (termCount > MOST_TERMS_PER_LINE * lines.length) continue;
      const terms: Literal[] = [];
      let total = width * count;
      members.forEach((cells, region) => {
        const inside = insideCounts[region];
        const isTaken = 2 * inside > cells.length;
        if (isTaken) total += cells.length - inside - count;
        if (inside === 0 || inside === cells.length) return;
        for (const cell of cells)
          if (isInside[cell] !== isTaken) terms.push(isTaken ? not(marked[cell]) : marked[cell]);
      });
      model.count(terms, total);
    }
  }
}
