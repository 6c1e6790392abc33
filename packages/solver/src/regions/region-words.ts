import { type Literal, not } from "@gp/engine";
import { type Cell, cellName, cutCells, edgeBetween, neighbours } from "@gp/grid";
import { type Instance, TECHNIQUES, type View } from "../instance.js";
import { blockage, imageAside, imageBar, type Reaching, strandedFault } from "./obstacles.js";
import type { SeededRegions } from "./seeded.js";

/** It takes seeing all that the region can reach, and then the narrow place in that. */
const PASSAGE = { name: "only passage", cost: 4 };
const MIRRORED_BORDER = { name: "mirrored border", cost: 2 };
const MIRRORED_RIM = { name: "mirrored border", cost: 1 };
const MOST_CELLS_NAMED = 4;

function strandedIn(regions: Reaching, view: View, owner: number): string | undefined {
  const { cells, holds } = regions.territories[owner];
  const cell = cells.find((each, node) => view.uses(holds[node]) && view.uses(not(regions.reaches(owner, each))));
  return cell === undefined ? undefined : strandedFault(regions, view, owner, cell);
}

/** The words for the thought that a region must pass some cell, to join up with one that it holds. */
export function passageWords(regions: Reaching, owner: number): Instance {
  const { board, seeds, territories, owners, mirror, reaches } = regions;
  const name = seeds.nameOf(owner);
  const [root] = seeds.cells[owner];
  const holds = (cell: Cell): Literal => owners[cell].is(owner);
  /** It starts from the marks that are cited. Those may leave out some that the rule could work out again. */
  function passage(view: View, isGiven = view.uses): { reason: string; gates: Cell[] } {
    const { knows, name: nameOf } = view;
    const isOpen = (cell: Cell): boolean => !isGiven(not(reaches(owner, cell)));
    const gatesTo = (cell: Cell): Cell[] => cutCells(board, [root, cell], isOpen).filter((each) => !knows(holds(each)));
    const far = territories[owner].cells.filter((cell) => isGiven(holds(cell)) && gatesTo(cell).length > 0);
    const gates = [...new Set(far.flatMap(gatesTo))];
    if (gates.length === 0 && isGiven !== knows) return passage(view, knows);
    const ways = mirror ? "every way there whose mirror image is free" : "every way there";
    return { reason: `${name} must connect to ${nameOf(far)}, and ${ways} passes ${nameOf(gates)}`, gates };
  }
  return {
    name: `the rule that ${name} is connected`,
    cells: seeds.cells[owner],
    isScattered: true,
    technique: PASSAGE,
    explain(view) {
      const { reason, gates } = passage(view);
      if (gates.length === 0) return `${name} has only one way to connect its cells, so ${view.claim}`;
      return `${reason}, so ${gates.length > 1 ? "those belong" : "that belongs"} to ${name} too`;
    },
    broken(view) {
      const stranded = strandedIn(regions, view, owner);
      if (stranded) return stranded;
      const { reason, gates } = passage(view);
      return gates.length > 0
        ? `${reason}, but taking ${gates.length > 1 ? "those" : "that"} would cut it in two or cross a border`
        : `${name} cannot connect all its cells`;
    },
  };
}

/** The words for the thought that a region cannot get to some cells. */
export function boundsWords(regions: Reaching, owner: number): Instance {
  const { seeds, territories, joins, reaches } = regions;
  const { cells, holds } = territories[owner];
  const name = seeds.nameOf(owner);
  function bounds(view: View, lost: readonly Cell[]): string {
    const barred = lost.filter((cell) => imageBar(regions, view, owner, cell));
    const blocked = lost.filter((cell) => !barred.includes(cell));
    const bars = [...new Set(barred.map((cell) => imageBar(regions, view, owner, cell)))].sort().join(" or ");
    const images =
      barred.length === 1 ? `whose mirror image${imageAside(regions, owner, barred[0])} is` : "whose mirror images are";
    const left = cells.filter((cell, node) => !lost.includes(cell) && !view.knows(not(holds[node])));
    const isShutIn = barred.length === 0 && blocked.length > Math.max(left.length, MOST_CELLS_NAMED);
    const where = isShutIn ? `beyond ${view.name(left)}` : `to ${view.name(blocked, "or")}`;
    const clauses = [
      ...(barred.length > 0 ? [`take ${view.name(barred, "or")}, ${images} ${bars}`] : []),
      ...(blocked.length > 0 ? [`get ${where} (${blockage(regions, view, owner, blocked)})`] : []),
    ];
    return `${name} cannot ${clauses.join(", nor ")}`;
  }
  const beyond = ({ uses, knows }: View): Cell[] =>
    cells.filter((cell, node) => uses(not(reaches(owner, cell))) && !knows(not(holds[node])));
  return {
    name: `the reach of ${name}`,
    cells: seeds.cells[owner],
    technique({ knows }) {
      const isLostNext = (cell: Cell, node: number): boolean =>
        knows(not(reaches(owner, cell))) &&
        !knows(not(holds[node])) &&
        neighbours(regions.board)[cell].some((next) => knows(regions.owners[next].is(owner)));
      const images = cells.filter(isLostNext).map((cell) => regions.mirror?.imageOf(owner, cell));
      if (!regions.mirror || images.length === 0) return TECHNIQUES.cases;
      return images.every((image) => image === undefined) ? MIRRORED_RIM : MIRRORED_BORDER;
    },
    propagatesFully: true,
    explain(view) {
      const isShutOut = (cell: Cell): boolean =>
        view.knows(not(reaches(owner, cell))) &&
        neighbours(regions.board)[cell].some(
          (next) =>
            view.knows(regions.owners[next].is(owner)) &&
            view.concludes(not(joins[edgeBetween(regions.board, cell, next)])),
        );
      const atBorders = cells.filter(isShutOut);
      const concluded = cells.filter((_, node) => view.concludes(not(holds[node])));
      const lost = atBorders.length > 0 ? atBorders : concluded;
      if (lost.length === 0) {
        const ways = regions.mirror
          ? "no way is left whose mirror image is free"
          : "borders and other regions are in the way";
        return `${view.claim}, as ${ways}`;
      }
      const borders = joins.map(not).filter(view.concludes);
      const isOwn = regions.mirror && borders.length > 2;
      const claim = isOwn ? "its border shuts them out" : view.say(borders);
      return `${bounds(view, lost)}${claim && `, so ${claim}`}`;
    },
    broken: (view) =>
      strandedIn(regions, view, owner) ??
      (beyond(view).length > 0
        ? `${bounds(view, beyond(view))}, and the cells that it shuts out cannot all be apart from it`
        : `${name} is joined to a cell that it cannot get to`),
  };
}

export const overlapWords = ({ board, seeds }: SeededRegions, owner: number, cell: Cell): Instance => ({
  name: seeds.nameOf(owner),
  cells: seeds.cells[owner],
  broken: () => `two ${seeds.noun}s touch ${cellName(board, cell)}`,
});
