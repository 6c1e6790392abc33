import { type Cell, edgeBetween, neighbours } from "@gp/grid";
import { type Position, TECHNIQUES, type Technique, type View } from "../instance.js";
import { nameFragments, withArticle } from "./area-names.js";
import type { AreaReader } from "./area-reader.js";
import type { Growth } from "./growth.js";
import { cellsNear } from "./nearby.js";

const DEAD_END: Technique = { name: "dead end", cost: 2 };
const POCKET = "pocket";
const MOST_NUMBERS_IN_PASSING = 2;
const MOST_NUMBERS_AT_A_GLANCE = 4;

/** What the way out of a blank cell shows is all that there is to say, so its pocket need not come into it. */
function isDeadEnd(position: Position, reader: AreaReader, cell: Cell): boolean {
  const [least, other] = reader.candidatesAt(position, cell);
  if (other) return true;
  const sides = reader.openSides(position, cell);
  return least !== undefined && least.area > 1 && sides.length === 1 && reader.pocketAt(position, cell).length === 1;
}

/** It goes by how many numbers have to be ruled out. */
export function techniqueOfBlank(position: Position, reader: AreaReader, cell: Cell): Technique {
  if (reader.openSides(position, cell).length === 0) return TECHNIQUES.glance;
  const [least, other] = reader.candidatesAt(position, cell);
  const numbers = other ? least.area - 1 : reader.pocketAt(position, cell).length;
  const isWayOut = isDeadEnd(position, reader, cell);
  if (isWayOut && numbers <= 1) return DEAD_END;
  if (numbers > MOST_NUMBERS_AT_A_GLANCE) return TECHNIQUES.manyCases;
  return { name: isWayOut ? DEAD_END.name : POCKET, cost: numbers > MOST_NUMBERS_IN_PASSING ? 4 : 3 };
}

export function explainBlank(view: View, reader: AreaReader, cell: Cell): string {
  const { claim } = view;
  const name = view.name([cell]);
  if (reader.openSides(view, cell).length === 0) return `${name} has a border on every side, so it holds 1`;
  const [least, other] = reader.candidatesAt(view, cell);
  if (isDeadEnd(view, reader, cell)) {
    const smaller = reader.growths.filter(({ area }) => area < (other ? least.area : 2));
    if (smaller.length <= 1)
      return `${name} has only one open side, and ${clashesOf(view, reader, cell, smaller)}, so ${claim}`;
    return `the region of ${name} has at least ${least.area} cells, as ${clashesOf(view, reader, cell, smaller)}. It has only one way out, so ${claim}`;
  }
  const reason = whyNoOther(view, reader, cell, least);
  const group = least?.groupAt(view, cell) ?? [];
  const goesOn = least?.members.some((member, each) => view.concludes(member) && !group.includes(each));
  if (!goesOn) return `${reason}, so ${claim}`;
  const isFull = group.length <= 1 && reader.pocketAt(view, cell).length === least.area;
  return `${reason}. That leaves ${least.area}, ${isFull ? "which needs all that room, so" : "and however it lies,"} ${claim}`;
}

export function explainUnfillable(view: View, reader: AreaReader, cell: Cell): string {
  const name = view.name([cell]);
  const [single] = reader.growths;
  if (reader.growthAt(view, cell) === single) return `the 1 at ${name} ${clashOf(view, reader, cell, single)}`;
  return reader.openSides(view, cell).length === 0
    ? `${name} has a border on every side, and ${clashesOf(view, reader, cell, [single])}`
    : `${whyNoOther(view, reader, cell, undefined)}, which leaves it no number`;
}

/** Why a blank cell can have no number but that of `left`. */
function whyNoOther(view: View, reader: AreaReader, cell: Cell, left: Growth | undefined): string {
  const pocket = reader.pocketAt(view, cell);
  const entrances = pocket.flatMap((each) => reader.openSides(view, each));
  const own = entrances.filter((next) => left && view.knows(left.members[next]));
  const reach = `${left && own.length > 0 ? `only ${nameFragments(view, left, own)}` : "no number"} can reach ${view.name([cell])}`;
  const others = reader.growths.filter((growth) => growth.area <= pocket.length && growth !== left);
  const room =
    pocket.length > 1 && `a new region there has room for only ${pocket.length} cells (${view.name(pocket)})`;
  const clashes = clashesOf(view, reader, cell, others);
  if (room && clashes) return `${reach}, and ${room}: ${clashes}`;
  return [reach, room, clashes].filter(Boolean).join(", and ");
}

/** `a 1 there would touch the 1 at r1c2, and a 2 would touch the 2 at r3c1`. */
function clashesOf(view: View, reader: AreaReader, cell: Cell, growths: readonly Growth[]): string {
  const clauses = growths.map(
    (growth, index) =>
      `${withArticle(growth.area)} ${index === 0 ? "there " : ""}${clashOf(view, reader, cell, growth)}`,
  );
  return clauses.length < 2 ? clauses.join("") : `${clauses.slice(0, -1).join(", ")}, and ${clauses.at(-1)}`;
}

function clashOf(view: View, reader: AreaReader, cell: Cell, growth: Growth): string {
  const { board, joins } = reader;
  const { area, members } = growth;
  const isEqual = (next: Cell): boolean => view.knows(members[next]);
  const touching = (cells: readonly Cell[]): string => `would touch the ${area} at ${view.name(cells, "or")}`;
  const beside = neighbours(board)[cell].find(isEqual);
  if (beside !== undefined) return touching([beside]);
  const joined = neighbours(board)[cell].find((next) => view.knows(joins[edgeBetween(board, cell, next)]));
  if (area === 1 && joined !== undefined) return `could not be joined to ${view.name([joined])}`;
  const deadEnd = area === 1 ? reader.deadEndAt(view, cell) : undefined;
  if (deadEnd !== undefined)
    return `would shut in ${view.name([deadEnd])}${reader.growthAt(view, deadEnd) ? "" : " as a second 1"}`;
  const near = cellsNear(board, cell, area).filter(isEqual);
  const pocket = reader.pocketAt(view, cell);
  const met = near.filter((each) => neighbours(board)[each].some((next) => pocket.includes(next)));
  return area > 1 && met.length > 0 ? touching(met) : "has been ruled out";
}
