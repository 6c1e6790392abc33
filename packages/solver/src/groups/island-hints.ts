import { type Literal, not } from "@gp/engine";
import { type Cell, cellsWhere } from "@gp/grid";
import type { Position } from "../instance.js";
import type { Model } from "../model.js";
import { BROKEN, Deductions } from "./deductions.js";
import type { Fit } from "./growth.js";
import { IslandReader, type Islands } from "./island-reader.js";
import { betweenWords, casesWords, completeWords, reachWords, roomWords, sizesWords } from "./island-words.js";
import { cellsNear } from "./nearby.js";

// How many steps an instance looks from its cell.
const FARTHEST_FROM_NUMBER = 12;
const FARTHEST_FROM_BLANK = 6;
const FARTHEST_BETWEEN = 3;

/** The instances for groups that each hold one number: three for each number, and two for each other cell. */
export function teachIslands(model: Model, islands: Islands, stateInFull: () => void): void {
  const deductions = new Deductions(model, islands.members);
  deductions.forSearch(sizesWords(islands.noun), stateInFull);
  const reader = new IslandReader(islands);
  const { board, members, sizes, seeds, largest } = reader;
  const near = (cell: Cell, steps: number): Literal[] => cellsNear(board, cell, steps).map((each) => members[each]);
  for (const seed of seeds) {
    const size = reader.sizeOf(seed);
    const scope = near(seed, Math.min(size + 1, FARTHEST_FROM_NUMBER));
    deductions.add(
      () => completeWords(reader, seed),
      scope,
      (position) => shoreIfComplete(position, reader, seed),
    );
    if (size === 1 || size === Infinity) continue;
    deductions.add(
      () => roomWords(reader, seed),
      scope,
      (position) => neededBy(position, reader, seed, "room"),
    );
    deductions.add(
      () => casesWords(reader, seed),
      scope,
      (position) => sharedByShapes(position, reader, seed),
    );
  }
  for (const cell of cellsWhere(sizes, (size) => size === null)) {
    deductions.add(
      () => betweenWords(reader, cell),
      near(cell, FARTHEST_BETWEEN),
      (position) => (reader.seedsAt(position, cell).length > 1 ? [not(members[cell])] : []),
    );
    deductions.add(
      () => reachWords(reader, cell),
      near(cell, Math.min(largest, FARTHEST_FROM_BLANK)),
      (position) => reachOf(position, reader, cell),
    );
  }
}

function shoreIfComplete(position: Position, reader: IslandReader, seed: Cell): readonly Literal[] {
  const group = reader.groupAt(position, seed);
  const size = reader.sizeOf(seed);
  if (group.length > size || reader.seedsAt(position, seed).length > 1) return BROKEN;
  return group.length < size ? [] : reader.exitsOf(position, group).map((cell) => not(reader.members[cell]));
}

function neededBy(position: Position, reader: IslandReader, seed: Cell, fit: Fit): readonly Literal[] {
  if (reader.seedsAt(position, seed).length > 1) return BROKEN;
  const needed = reader.growthOf(seed).neededBy(position, reader.groupAt(position, seed), fit);
  return needed?.map((cell) => reader.members[cell]) ?? BROKEN;
}

function sharedByShapes(position: Position, reader: IslandReader, seed: Cell): readonly Literal[] {
  const { members } = reader;
  const shapes = reader.shapesOf(position, seed);
  if (!shapes) return neededBy(position, reader, seed, "shape");
  if (shapes.length === 0) return BROKEN;
  const shared = shapes[0].filter((cell) => shapes.every((shape) => shape.includes(cell)));
  return [...shared.map((cell) => members[cell]), ...reader.shoreOf(shapes).map((cell) => not(members[cell]))];
}

/** A cell that no number can reach is no member, and a member takes the cells that all ways to a number have. */
function reachOf(position: Position, reader: IslandReader, cell: Cell): readonly Literal[] {
  const { members, sizes } = reader;
  if (position.knows(not(members[cell]))) return [];
  const group = reader.groupAt(position, cell);
  const [seed, other] = group.filter((each) => sizes[each] !== null);
  if (seed !== undefined) return other !== undefined || group.length > reader.sizeOf(seed) ? [not(members[cell])] : [];
  const link = reader.linkOf(position, group);
  if (!link) return [not(members[cell])];
  if (!position.knows(members[cell])) return [];
  return link.flatMap((each) => (reader.linkOf(position, group, each) ? [] : members[each]));
}
