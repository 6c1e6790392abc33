import {
  connectedGroups,
  DIRECTIONS,
  edgeBetween,
  edgeEnd,
  edgeStart,
  edges,
  type Grid,
  makeGrid,
  type Regions,
  regionCells,
  regionsFromGroups,
  regionsFromLabels,
  type Size,
  step,
} from "@gp/grid";
import { label, labelAt, orEmpty } from "../format/text/notation.js";
import { readTableOfSize, writeTable } from "../format/text/tables.js";
import type { Puzzle } from "../puzzle.js";
import { drawEach } from "../scene/drawing.js";
import { type Marks, noJoins, type SolutionKind } from "./kind.js";
import { readJoinProgress, writeProgress } from "./progress.js";

/** Joins the adjacent cells that hold the same. */
export function joinsOfEquals<T>(size: Size, grid: Grid<T>): Marks["joins"] {
  const joins = noJoins(size);
  for (const edge of edges(size)) joins[edge] = grid[edgeStart(edge)] === grid[edgeEnd(size, edge)];
  return joins;
}

/** The regions that the borders cut out. An undecided edge is no border. */
function regionsFromJoins(size: Size, joins: Marks["joins"]): Regions {
  return regionsFromGroups(
    size,
    connectedGroups(
      size,
      () => true,
      (one, other) => joins[edgeBetween(size, one, other)] !== false,
    ),
  );
}

/** The letter that stands in each region that has one. */
export function regionLetters(regions: Regions, letters: Grid<string | null>): Map<number | null, string> {
  const found = new Map<number | null, string>();
  letters.forEach((letter, cell) => {
    if (letter !== null && regions[cell] !== null) found.set(regions[cell], letter);
  });
  return found;
}

/** The grid cut into regions. Each is written with the letter that stands in it, if any; repeats get a number added. */
export function partitionSolution<P extends Puzzle>(
  lettersOf: (puzzle: P) => Grid<string | null> = () => [],
): SolutionKind<P, Regions> {
  const notation = orEmpty(label, null);
  return {
    input: "borders",
    palette: () => [],
    read: (section, puzzle) => regionsFromLabels(puzzle, readTableOfSize(section, notation, puzzle).values),
    write(regions, puzzle) {
      const letters = regionLetters(regions, lettersOf(puzzle));
      const uses = new Map<string, number>();
      const labels = regionCells(regions).map((_, region) => {
        const name = letters.get(region) ?? labelAt(region);
        const use = (uses.get(name) ?? 0) + 1;
        uses.set(name, use);
        return use === 1 ? name : `${name}${use}`;
      });
      return writeTable(
        puzzle,
        regions.map((region) => (region === null ? "." : labels[region])),
      );
    },
    toMarks: (regions, puzzle) => ({ cells: makeGrid(puzzle, () => null), joins: joinsOfEquals(puzzle, regions) }),
    fromMarks: ({ joins }, puzzle) => regionsFromJoins(puzzle, joins),
    readProgress(section, puzzle) {
      const { marks, joins } = readJoinProgress(section, puzzle, notation, (labels, cell) =>
        DIRECTIONS.flatMap((direction) => {
          const other = step(puzzle, cell, direction);
          if (other === undefined || labels[cell] === null || labels[other] === null) return [];
          return [[direction, labels[cell] === labels[other]] as const];
        }),
      );
      return { cells: marks.map(() => null), joins };
    },
    writeProgress: ({ cells, joins }, puzzle) => writeProgress(puzzle, cells, joins),
    draw: ({ joins }) => drawEach(joins, (joined, edge) => (joined ? [] : { kind: "border", edge })),
    describe: (mark) => `holds ${mark}`,
  };
}
