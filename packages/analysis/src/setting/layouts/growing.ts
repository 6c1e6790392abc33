import type { Puzzle } from "@gp/genre";
import { type Cell, cells, neighbours, type Regions, regionCells, regionGraph, regionsFromLabels } from "@gp/grid";
import type { Plan } from "./plan.js";

/** See `Layouts.grown`. */
export function grown<P extends Puzzle, S>(
  plan: Plan<P, S>,
  seeds: readonly Cell[],
  each?: number,
): Regions | undefined {
  const { size, isFree, drawn } = plan;
  const owners = [...plan.drawnAt];
  const roots = [...plan.clued, ...seeds].flatMap((seed) => plan.imagesOf(seed)).filter((seed) => isFree[seed]);
  for (const root of roots) owners[root] = drawn.length + root;
  spread(plan, owners, roots);
  // What no seed can reach is a region of its own, if a region may lack seeds.
  if (each === undefined)
    return regionsFromLabels(
      size,
      owners.map((owner, cell) => owner ?? (isFree[cell] ? -1 : null)),
    );
  spread(plan, owners, drawn.flat());
  if (cells(size).some((cell) => isFree[cell] && owners[cell] === null)) return undefined;
  return merged(plan, regionsFromLabels(size, owners), seeds, each);
}

function spread<P extends Puzzle, S>(plan: Plan<P, S>, owners: (number | null)[], from: readonly Cell[]): void {
  const { random } = plan.order;
  const adjacent = neighbours(plan.size);
  const frontier = [...from];
  while (frontier.length > 0) {
    const index = random.below(frontier.length);
    const taken = random
      .shuffled(adjacent[frontier[index]])
      .find((cell) => owners[cell] === null && plan.isFree[cell] && plan.handOver(owners, cell, frontier[index]));
    if (taken === undefined) frontier.splice(index, 1);
    else frontier.push(taken);
  }
}

/** Joins the parts into regions with so many seeds each, if it chances on a way. */
function merged<P extends Puzzle, S>(
  plan: Plan<P, S>,
  parts: Regions,
  seeds: readonly Cell[],
  each: number,
): Regions | undefined {
  const { size, mappings } = plan;
  const members = regionCells(parts);
  const adjacent = regionGraph(size, parts).map((borders) => [...borders.keys()]);
  const owners = new Map<number | null, number>();
  const seedsIn = (group: readonly (number | null)[]): number =>
    seeds.filter((seed) => group.includes(parts[seed])).length;
  const freeBeside = (group: readonly number[]): number[] =>
    group.flatMap((part) => adjacent[part]).filter((part) => !owners.has(part) && !group.includes(part));
  const isDrawn = (part: number): boolean => members[part].some((cell) => !plan.isFree[cell]);
  // Those with the fewest choices go first, so that few are left stranded.
  const tightest = (among: readonly number[]): number | undefined =>
    plan.order.random.shuffled(among).sort((one, other) => freeBeside([one]).length - freeBeside([other]).length)[0];
  while (owners.size < members.length) {
    const waiting = [...members.keys()].filter((part) => !owners.has(part));
    const group = [tightest(waiting.some(isDrawn) ? waiting.filter(isDrawn) : waiting) as number];
    while (seedsIn(group) < each) {
      const next = tightest(freeBeside(group).filter((part) => !isDrawn(part)));
      if (next === undefined) return undefined;
      group.push(next);
    }
    for (const mapping of mappings) {
      const image = group.map((part) => parts[mapping[members[part][0]]] as number);
      const owner = Math.min(...image);
      if (image.some((part) => (owners.get(part) ?? owner) !== owner)) return undefined;
      for (const part of image) owners.set(part, owner);
    }
  }
  return regionsFromLabels(
    size,
    parts.map((part) => owners.get(part) ?? null),
  );
}
