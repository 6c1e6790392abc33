import type { DraftContext, Generator } from "@gp/genre";
import {
  blocks,
  type Cell,
  cellCount,
  cells,
  cellsWhere,
  makeGrid,
  neighbours,
  type Regions,
  regionsFromGroups,
  regionsFromLabels,
  times,
  touching,
} from "@gp/grid";
import type { Lits, LitsSolution } from "./parse.js";
import type { LitsVariables } from "./solve.js";
import { type Tetromino, tetrominoesIn } from "./tetrominoes.js";

type LitsDraftContext = DraftContext<Lits, LitsSolution, LitsVariables>;

/** Adds tetrominoes to one another until none fits, or there are `most`. */
function packTetrominoes(
  { size, random, checkTime }: LitsDraftContext,
  most: number,
): {
  solution: LitsSolution;
  placed: (readonly Cell[])[];
} {
  const adjacent = neighbours(size);
  const solution = makeGrid(size, (): LitsSolution[number] => ".");
  const blocksAt = makeGrid(size, (): (readonly Cell[])[] => []);
  for (const block of blocks(size)) for (const cell of block) blocksAt[cell].push(block);
  const placed: (readonly Cell[])[] = [];
  const isFree = ({ cells }: Tetromino): boolean => cells.every((cell) => solution[cell] === ".");
  const fits = ({ letter, cells }: Tetromino): boolean => {
    const touches = (test: (sign: string) => boolean): boolean =>
      cells.some((cell) => adjacent[cell].some((other) => test(solution[other])));
    if ((placed.length > 0 && !touches((sign) => sign !== ".")) || touches((sign) => sign === letter)) return false;
    return !cells.some((cell) =>
      blocksAt[cell].some((block) => block.every((other) => solution[other] !== "." || cells.includes(other))),
    );
  };
  let candidates = random.shuffled(tetrominoesIn({ ...size, regions: makeGrid(size, () => 0) }, cells(size)));
  for (let next = candidates.find(fits); next && placed.length < most; next = candidates.find(fits)) {
    checkTime();
    for (const cell of next.cells) solution[cell] = next.letter;
    placed.push(next.cells);
    candidates = candidates.filter(isFree);
  }
  return { solution, placed };
}

const PACKINGS_COMPARED = 12;
/** Regions hardly larger than their tetrominoes make an easy puzzle. */
const CELLS_PER_ROOMY_REGION = 8.5;
const MOST_REGROWTHS = 12;
// A large grid nearly always has a cell that no region can take. The rules allow leaving it out of them all.
const CELLS_WITHOUT_HOLES = 150;
const FURTHER_CELLS_PER_HOLE = 50;

/** Hands out free cells, the `urgent` ones first, each only where the solution stays unique. */
function grow(
  { size, random }: LitsDraftContext,
  owners: (number | null)[],
  urgent: readonly Cell[],
  isUnique: (regions: Regions) => boolean,
): void {
  const tried = makeGrid(size, () => new Set<number | null>([null]));
  const takersOf = (cell: Cell): Regions =>
    neighbours(size)
      [cell].map((other) => owners[other])
      .filter((owner) => !tried[cell].has(owner));
  const offerable = (): Cell[] => cellsWhere(owners, (owner, cell) => owner === null && takersOf(cell).length > 0);
  for (let free = offerable(); free.length > 0; free = offerable()) {
    const cell = urgent.find((each) => free.includes(each)) ?? random.pick(free);
    const taker = random.pick(takersOf(cell));
    tried[cell].add(taker);
    if (isUnique(owners.with(cell, taker))) owners[cell] = taker;
  }
}

export const generator: Generator<Lits, LitsSolution, LitsVariables> = {
  size: { rows: 10, columns: 10 },
  refuse: ({ rows, columns }) =>
    Math.min(rows, columns) < 2 || rows * columns < 6 ? "a LITS needs at least 2×3 cells" : undefined,

  // Each region starts as its tetromino alone. Those around a cell that none could take start again, with it first.
  draft(context) {
    const { size, blank, isUnique, wantsDepth } = context;
    const most = wantsDepth ? Math.ceil(cellCount(size) / CELLS_PER_ROOMY_REGION) : Infinity;
    const packings = times(PACKINGS_COMPARED, () => packTetrominoes(context, most));
    const { solution, placed } = packings.reduce((best, each) =>
      each.placed.length > best.placed.length ? each : best,
    );
    const draftOf = (regions: Regions) => ({ puzzle: blank({ regions: regionsFromLabels(size, regions) }), solution });
    let owners = [...regionsFromGroups(size, placed)];
    const urgent: Cell[] = [];
    for (let regrowths = 0; regrowths < MOST_REGROWTHS; regrowths++) {
      grow(context, owners, urgent, (regions) => isUnique(draftOf(regions)));
      const holes = cellsWhere(owners, (owner) => owner === null);
      if (holes.length <= Math.max(0, cellCount(size) - CELLS_WITHOUT_HOLES) / FURTHER_CELLS_PER_HOLE)
        return draftOf(owners);
      const around = new Set(holes.flatMap((hole) => touching(size)[hole].map((cell) => owners[cell])));
      owners = owners.map((owner, cell) => (around.has(owner) && solution[cell] === "." ? null : owner));
      urgent.unshift(...holes);
    }
    return undefined;
  },
};
