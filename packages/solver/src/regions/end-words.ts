import { not } from "@gp/engine";
import { type Cell, cellName, lineName } from "@gp/grid";
import { counted, type Instance, type Position, TECHNIQUES, type View } from "../instance.js";
import type { Model } from "../model.js";
import type { EndCount } from "./ends.js";
import { togetherNotion } from "./notions.js";
import { ownerOf } from "./obstacles.js";
import type { Partition } from "./partition.js";
import type { SeededRegions } from "./seeded.js";

const PLACES = { top: "above", bottom: "below", left: "left of", right: "right of" };

/** `the 3 left of row 2`. */
const countName = ({ side, index, count }: EndCount): string => `the ${count} ${PLACES[side]} ${lineName(side, index)}`;

/** By its letter, if that is known. */
export function regionAt(regions: SeededRegions, position: Position, cell: Cell): string {
  const owner = ownerOf(regions, position, cell);
  return owner === undefined ? `the region at ${cellName(regions.board, cell)}` : regions.seeds.nameOf(owner);
}

export function endWords(regions: SeededRegions, clue: EndCount): Instance {
  const { line, count } = clue;
  const [end] = line;
  const name = countName(clue);
  function tally(view: View): { region: string; inside: Cell[]; open: Cell[] } {
    const inside = line.filter((cell) => view.knows(regions.together(end, cell)));
    return {
      region: regionAt(regions, view, end),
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
      const [one, other] = [...new Set([...inside, ...open].flatMap((cell) => ownerOf(regions, view, cell) ?? []))];
      if (count > line.length) return `${name} has a line of only ${counted(line.length, "cell")}`;
      if (inside.length > count) return `${region} has ${view.name(inside)}, too many for ${name}`;
      if (inside.length + open.length < count) return `${region} can have only ${room}, too few for ${name}`;
      return inside.length === count
        ? `${name} is met by ${view.name(inside)}, but ${region} cannot do without ${view.name(open, "or")}`
        : `${name} needs all of ${room} in one region, but ${other === undefined ? "no region can have them all" : `${regions.seeds.nameOf(one)} and ${regions.seeds.nameOf(other)} both lie there`}`;
    },
  };
}

/** Two cells that share a region with a third share it with each other. The owners show that only one by one. */
export function defineTransitive(model: Model, { together }: Partition, one: Cell, other: Cell, third: Cell): void {
  const [first, second, last] = [together(one, other), together(one, third), together(other, third)];
  model.define(() => {
    model.forbid(first, second, not(last));
    model.forbid(first, not(second), last);
    model.forbid(not(first), second, last);
  });
}

/** What anyone sees along a counted line: joined cells count alike, and a number that is met keeps regions apart. */
export function teachEnd(model: Model, regions: SeededRegions, clue: EndCount): void {
  const { board, owners, together } = regions;
  const { line, count } = clue;
  const [end, , ...rest] = line;
  rest.forEach((cell, place) => void defineTransitive(model, regions, end, line[place + 1], cell));
  // A solver remembers what a count has ruled out, so that is a notion of its own, and is told only once.
  const open = rest.filter((cell) => owners[cell].values.length > 1 || owners[end].values.length > 1);
  model.notions(
    open.map((cell) => not(together(end, cell))),
    (place) => {
      const { cells, holds, fails } = togetherNotion(board, [end, open[place]]);
      return { cells, holds: fails, fails: holds };
    },
  );
  regions.partings.push((position, one, other) => {
    if (!line.includes(one) || !line.includes(other)) return undefined;
    const inside = line.filter((cell) => position.knows(together(end, cell)));
    return inside.length === count && inside.includes(one) !== inside.includes(other) ? countName(clue) : undefined;
  });
}
