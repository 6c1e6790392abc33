import { type Cell, makeGrid, type Size } from "./cells.js";
import { DIRECTIONS, type Direction } from "./directions.js";
import { exitsOf, isOnLoop, type Loop, pieceWith } from "./loops.js";
import { type Block, blocks, neighbours, touching } from "./neighbourhoods.js";
import { perSize } from "./per-size.js";
import type { Random } from "./random.js";

/** How well a loop does in one cell, judged by that cell and its neighbours. Under 0.3 is left to chance. */
export type Appeal = (loop: Loop, cell: Cell) => number;

const SWEEPS = 60;
const FIRST_TEMPERATURE = 2;
const LAST_TEMPERATURE = 0.3;

/**
 * One closed loop, with `.` off it, that has grown towards high appeal. The grid must be at least 2×2.
 * `checkTime` is called now and then, and may throw.
 */
export function randomLoop(size: Size, random: Random, appeal: Appeal, checkTime: () => void): Loop {
  const loop = makeGrid(size, () => ".");
  flip(loop, random.pick(blocks(size)));
  // It starts as one square, and needs time to spread to the far side.
  const sweeps = SWEEPS + 3 * (size.rows + size.columns);
  for (let sweep = 0; sweep < sweeps; sweep++) {
    checkTime();
    stir(size, loop, blocks(size), random, appeal, temperatureAt(sweep / sweeps));
  }
  return loop;
}

/** Draws a loop afresh around one cell, and leaves the rest as it is. */
export function redrawLoop(size: Size, loop: Loop, around: Cell, random: Random, appeal: Appeal): Loop {
  const near = new Set([around, ...touching(size)[around]]);
  const among = blocks(size).filter((block) => block.some((cell) => near.has(cell)));
  const redrawn = loop.map((sign) => (isOnLoop(sign) ? sign : "."));
  for (let sweep = 0; sweep < SWEEPS; sweep++)
    stir(size, redrawn, among, random, appeal, temperatureAt(sweep / SWEEPS));
  return redrawn;
}

const temperatureAt = (progress: number): number =>
  FIRST_TEMPERATURE + progress * (LAST_TEMPERATURE - FIRST_TEMPERATURE);

/** By a block's top left cell: its own cells, and those beside them. */
const cellsNearBlocks = /* @__PURE__ */ perSize((size) => {
  const near = makeGrid<Cell[]>(size, () => []);
  for (const block of blocks(size)) near[block[0]] = [...new Set(block.flatMap((cell) => neighbours(size)[cell]))];
  return near;
});

/** One sweep of annealing: a flip that loses appeal is kept only by chance, and less often as it cools. */
function stir(
  size: Size,
  loop: string[],
  among: readonly Block[],
  random: Random,
  appeal: Appeal,
  temperature: number,
): void {
  const affectedBy = cellsNearBlocks(size);
  for (let tries = 0; tries < among.length; tries++) {
    const block = random.pick(among);
    if (!staysOneLoop(loop, block)) continue;
    const affected = affectedBy[block[0]];
    const total = (): number => affected.reduce((sum, cell) => sum + appeal(loop, cell), 0);
    const before = total();
    flip(loop, block);
    if (!random.chance(Math.exp((total() - before) / temperature))) flip(loop, block);
  }
}

/** For each cell of a block, the two directions in which the block's sides leave it. */
const SIDES_AT: readonly (readonly Direction[])[] = [
  ["right", "down"],
  ["left", "down"],
  ["right", "up"],
  ["left", "up"],
];

/** The loop meets the block in one open stretch, so it can go round by the other sides instead. */
function staysOneLoop(loop: Loop, block: Block): boolean {
  let ends = 0;
  for (let corner = 0; corner < block.length; corner++) {
    const outwards = exitsOf(loop[block[corner]]).filter((exit) => !SIDES_AT[corner].includes(exit)).length;
    if (outwards === 2) return false;
    ends += outwards;
  }
  return ends === 2;
}

/** Draws the sides of a block that were not drawn, and rubs out those that were. */
function flip(loop: string[], block: Block): void {
  block.forEach((cell, corner) => {
    const exits = exitsOf(loop[cell]);
    loop[cell] = pieceWith(DIRECTIONS.filter((each) => exits.includes(each) !== SIDES_AT[corner].includes(each)));
  });
}

/** The loop runs along just two opposite sides of the 2×2 square at `cell`, and might as well take the other two. */
export function hasRung({ columns }: Size, loop: Loop, cell: Cell): boolean {
  const leaves = (from: Cell, direction: Direction): boolean => exitsOf(loop[from]).includes(direction);
  const top = leaves(cell, "right");
  if (top === leaves(cell, "down")) return false;
  return top
    ? leaves(cell + columns, "right") && !leaves(cell + 1, "down")
    : leaves(cell + 1, "down") && !leaves(cell + columns, "right");
}
