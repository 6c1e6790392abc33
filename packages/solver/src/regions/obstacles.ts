import { type Literal, not } from "@gp/engine";
import { type Cell, cellName, connectedGroups, edgeBetween, neighbours } from "@gp/grid";
import type { Position, View } from "../instance.js";
import type { Partition } from "./partition.js";
import type { SeededRegions } from "./seeded.js";

export interface Reaching extends SeededRegions {
  /** False once the seed has no way left to the cell. */
  reaches(owner: number, cell: Cell): Literal;
}

const MOST_OBSTACLES_NAMED = 10;

/** The owner of a cell, if it is known. */
export const ownerOf = ({ owners }: Partition, { knows }: Position, cell: Cell): number | undefined =>
  owners[cell].values[owners[cell].literals.findIndex(knows)];

export const isRuledOut = ({ owners }: Partition, { knows }: Position, owner: number, cell: Cell): boolean =>
  owners[cell].values.includes(owner) && knows(not(owners[cell].is(owner)));

/** What keeps a seed from the image of a cell, if anything does. */
export function imageBar(regions: SeededRegions, position: Position, owner: number, cell: Cell): string | undefined {
  if (!regions.mirror) return undefined;
  const image = regions.mirror.imageOf(owner, cell);
  if (image === undefined) return "off the grid";
  if ((ownerOf(regions, position, image) ?? owner) !== owner) return "taken";
  return isRuledOut(regions, position, owner, image) ? "ruled out" : undefined;
}

/** `, r2c3,` or nothing, to follow "its mirror image". */
export function imageAside({ board, mirror }: SeededRegions, owner: number, cell: Cell): string {
  const image = mirror?.imageOf(owner, cell);
  return image === undefined ? "" : `, ${cellName(board, image)},`;
}

/** `the mirror image of r1c1 about circle A is off the grid`, if something is wrong with it. */
export function imageFault(regions: SeededRegions, position: Position, owner: number, cell: Cell): string | undefined {
  const bar = imageBar(regions, position, owner, cell);
  const subject = `the mirror image of ${cellName(regions.board, cell)} about ${regions.seeds.nameOf(owner)}`;
  return bar && `${subject}${imageAside(regions, owner, cell)} is ${bar}`;
}

/** Why a seed has no way to some cells. Of the wall around them and the wall around the seed, it names the shorter. */
export function blockage(regions: SeededRegions, view: View, owner: number, cells: readonly Cell[]): string {
  const { board, seeds, joins } = regions;
  const isFree = (cell: Cell): boolean => (ownerOf(regions, view, cell) ?? owner) === owner;
  const isOpen = (cell: Cell): boolean =>
    isFree(cell) && !isRuledOut(regions, view, owner, cell) && !imageBar(regions, view, owner, cell);
  const isPassable = (one: Cell, other: Cell): boolean => !view.knows(not(joins[edgeBetween(board, one, other)]));
  const groups = connectedGroups(board, (cell) => isOpen(cell) || cells.includes(cell), isPassable);
  const [wall] = [cells, seeds.cells[owner]]
    .map((sources) => {
      const inside = groups.filter((group) => sources.some((cell) => group.includes(cell))).flat();
      const beside = inside.flatMap((cell) => neighbours(board)[cell].filter((next) => isPassable(cell, next)));
      return [...new Set(beside)].filter((cell) => isFree(cell) && !inside.includes(cell));
    })
    .sort((one, other) => one.length - other.length);
  if (wall.length === 0) return "borders and other regions are in the way";
  const passed = wall.length > MOST_OBSTACLES_NAMED ? "a cell" : view.name(wall, "or");
  const bars = new Set(wall.map((cell) => imageBar(regions, view, owner, cell)));
  if (!bars.has(undefined))
    return `it would have to pass ${passed}, whose mirror image is ${[...bars].sort().join(" or ")}`;
  return `it would have to pass ${passed}, where ${bars.size > 1 ? "it is ruled out or has no mirror image" : "it is ruled out"}`;
}

/** Why a cell cannot be the seed's after all. */
export const strandedFault = (regions: SeededRegions, view: View, owner: number, cell: Cell): string =>
  imageFault(regions, view, owner, cell) ??
  `${regions.seeds.nameOf(owner)} cannot get to ${cellName(regions.board, cell)} (${blockage(regions, view, owner, [cell])})`;

/** The name of a clue that is seen to keep two cells in different regions. */
export const partingOf = (regions: SeededRegions, position: Position, one: Cell, other: Cell): string | undefined =>
  regions.partings.map((parting) => parting(position, one, other)).find(Boolean);

/** Why the only seed that reaches a cell cannot take it after all, where having it would shut its own way there. */
export function shutOutFault(regions: SeededRegions, view: View, owner: number, cell: Cell): string | undefined {
  const { board, seeds, joins } = regions;
  const joinOf = (one: Cell, other: Cell): Literal => joins[edgeBetween(board, one, other)];
  const pieces = connectedGroups(
    board,
    () => true,
    (one, other) => view.knows(joinOf(one, other)),
  );
  const own = pieces.find((piece) => piece.includes(cell)) ?? [];
  const isParted = (one: Cell, other: Cell): boolean =>
    (neighbours(board)[one].includes(other) && view.knows(not(joinOf(one, other)))) ||
    partingOf(regions, view, one, other) !== undefined;
  const apart = pieces.filter((piece) => piece.some((other) => own.some((one) => isParted(one, other)))).flat();
  const isOpen = (each: Cell): boolean =>
    (ownerOf(regions, view, each) ?? owner) === owner && !isRuledOut(regions, view, owner, each);
  const held = apart.find((each) => ownerOf(regions, view, each) === owner);
  const tail = `which cannot lie in one region with ${view.name([cell])}`;
  if (held !== undefined) return `it has ${view.name([held])}, ${tail}`;
  const isPassable = (one: Cell, other: Cell): boolean => !view.knows(not(joinOf(one, other)));
  const reach = connectedGroups(board, (each) => isOpen(each) && !apart.includes(each), isPassable).find((group) =>
    group.includes(seeds.cells[owner][0]),
  );
  if (!reach || reach.includes(cell)) return undefined;
  const wall = apart.filter(
    (each) => isOpen(each) && neighbours(board)[each].some((next) => reach.includes(next) && isPassable(each, next)),
  );
  return wall.length > 0 ? `it would have to pass ${view.name(wall, "or")}, ${tail}` : undefined;
}
