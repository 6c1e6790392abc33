import { type Cell, cellName, cellsWhere, lineName } from "@gp/grid";
import {
  counted,
  type Instance,
  not,
  ownerOf,
  type Partition,
  type Position,
  type Seeds,
  TECHNIQUES,
  type View,
} from "@gp/solver";
import type { Count } from "./ends.js";
import type { Countries } from "./parse.js";

const PLACES = { top: "above", bottom: "below", left: "left of", right: "right of" };

/** A region goes by its letter: `region A`, or `region A at r1c2` where that letter repeats. */
export function lettersOf(puzzle: Countries): Seeds {
  const { grid } = puzzle;
  const seeds = cellsWhere(grid, (letter) => letter !== null);
  return {
    noun: "letter",
    cells: seeds.map((seed) => [seed]),
    nameOf(owner) {
      const letter = grid[seeds[owner]];
      const isRepeated = grid.indexOf(letter) !== grid.lastIndexOf(letter);
      return `region ${letter}${isRepeated ? ` at ${cellName(puzzle, seeds[owner])}` : ""}`;
    },
  };
}

/** `the 3 left of row 2`. */
const countName = ({ side, index, count }: Count): string => `the ${count} ${PLACES[side]} ${lineName(side, index)}`;

/** By its letter, if that is known. */
export function regionAt(puzzle: Countries, regions: Partition, position: Position, cell: Cell): string {
  const owner = ownerOf(regions, position, cell);
  return owner === undefined ? `the region at ${cellName(puzzle, cell)}` : lettersOf(puzzle).nameOf(owner);
}

export function countWords(puzzle: Countries, regions: Partition, clue: Count): Instance {
  const { line, count } = clue;
  const [end] = line;
  const name = countName(clue);
  function tally(view: View): { region: string; inside: Cell[]; open: Cell[] } {
    const inside = line.filter((cell) => view.knows(regions.together(end, cell)));
    return {
      region: regionAt(puzzle, regions, view, end),
      inside,
      open: line.filter((cell) => !inside.includes(cell) && !view.knows(not(regions.together(end, cell)))),
    };
  }
  return {
    name,
    cells: line,
    technique: TECHNIQUES.oneRule,
    explain(view) {
      const { region, inside, open } = tally(view);
      const line = lineName(clue.side, clue.index);
      if (inside.length === count)
        return `${name} is met by ${view.name(inside)}, so no other cell of ${line} belongs to ${region}`;
      const claim = `${view.name(open)} ${open.length > 1 ? "belong" : "belongs"} to it`;
      if (count === clue.line.length) return `${name} gives all of that line to ${region}, so ${claim}`;
      return `${name} needs ${counted(count, "cell")} of ${region}, which can have no more than ${view.name([...inside, ...open])} there, so ${claim}`;
    },
    broken(view) {
      const { region, inside, open } = tally(view);
      const room = view.name([...inside, ...open]);
      if (inside.length > count) return `${region} has ${view.name(inside)}, too many for ${name}`;
      if (inside.length + open.length < count) return `${region} can have only ${room}, too few for ${name}`;
      return inside.length === count
        ? `${name} is met by ${view.name(inside)}, but ${region} cannot do without ${view.name(open, "or")}`
        : `${name} needs all of ${room}, which cannot lie in one region`;
    },
  };
}
