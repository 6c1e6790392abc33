import type { Cell } from "@gp/grid";
import { counted, type Position, TECHNIQUES, type Technique, type View } from "../instance.js";
import type { Growth } from "./growth.js";
import type { Obstacles } from "./shape-search.js";

const ONE_WAY_OUT: Technique = { name: "one way out", cost: 1 };
const ROOM_TO_GROW: Technique = { name: "room to grow", cost: 3 };
const KEEPING_CLEAR: Technique = { name: "keeping clear", cost: 4 };
const MOST_DEAD_ENDS_AT_A_GLANCE = 8;
const MOST_CELLS_LISTED = 10;

/** A group in some position, with the words of its genre. */
export interface Subject {
  readonly growth: Growth;
  readonly group: readonly Cell[];
  /** `the 3s at r1c1 and r1c2`. */
  readonly name: string;
  readonly isPlural: boolean;
  /** ` (it may not touch another island)`, where that is what keeps it to these cells. */
  provisoFor?(cells: readonly Cell[]): string;
  /** For members outside the group: `the 3 at r1c4`. */
  nameOthers(cells: readonly Cell[]): string;
}

const missingOf = ({ growth, group }: Subject): number => growth.area - group.length;

const proviso = (subject: Subject, cells: readonly Cell[]): string => subject.provisoFor?.(cells) ?? "";

function needs(subject: Subject): string {
  const missing = missingOf(subject);
  return `${subject.name} ${subject.isPlural ? "need" : "needs"} ${missing === 1 ? "one more cell" : `${missing} more cells`}`;
}

/** `only r1c3 and r1c4`, for what a group has room for. */
function only(view: View, { group }: Subject, room: readonly Cell[]): string {
  const gained = room.slice(group.length);
  return `only ${gained.length > MOST_CELLS_LISTED ? gained.length : view.name(gained.toSorted((one, other) => one - other))}`;
}

function obstaclesWithout(position: Position, growth: Growth, group: readonly Cell[], barred?: Cell): Obstacles {
  const obstacles = { deadEnds: 0, touched: new Set<Cell>() };
  growth.find(position, group, "shape", barred, obstacles);
  for (const cell of group) obstacles.touched.delete(cell);
  return obstacles;
}

function clash(subject: Subject, touched: readonly Cell[]): string {
  return touched.length === 0
    ? "cross a border, or take in joined cells that make it too large"
    : `run into ${subject.nameOthers(touched)} and make a group of more than ${subject.growth.area}`;
}

export function techniqueOfRoom(position: Position, growth: Growth, group: readonly Cell[]): Technique {
  const trail = growth.trailOf(position, group);
  return growth.neededBy(position, trail, "room")?.length ? ROOM_TO_GROW : ONE_WAY_OUT;
}

/** As dear as the plainest argument for all that the group needs. */
export function techniqueOfShapes(position: Position, growth: Growth, group: readonly Cell[]): Technique {
  const needed = growth.neededBy(position, group, "shape") ?? [undefined];
  const clashing = needed.filter((cell) => growth.find(position, group, "room", cell));
  if (clashing.length === 0) return techniqueOfRoom(position, growth, group);
  const isShort = clashing.every(
    (cell) => obstaclesWithout(position, growth, group, cell).deadEnds <= MOST_DEAD_ENDS_AT_A_GLANCE,
  );
  return isShort ? KEEPING_CLEAR : TECHNIQUES.manyCases;
}

/** Why a group takes the cells that a step gives it. */
export function explainGrowth(view: View, subject: Subject): string {
  const { growth, group, isPlural } = subject;
  const taken = growth.members.flatMap((member, cell) => (view.concludes(member) ? cell : []));
  const start = needs(subject);
  const has = isPlural ? "have" : "has";
  const end = `so ${view.claim}`;
  const trail = growth.trailOf(view, group);
  if (taken.every((cell) => trail.includes(cell))) {
    const passed = trail.slice(0, Math.max(group.length, ...taken.map((cell) => trail.indexOf(cell))));
    return `${start} and ${has} only one way out${proviso(subject, passed)}, ${end}`;
  }
  const room = growth.roomAround(view, group);
  if (room.length === growth.area && growth.exitsOf(view, room).length === 0)
    return `${start} and ${has} room for just that many${proviso(subject, room)}, ${end}`;
  const cramped = taken.filter((cell) => !growth.find(view, group, "room", cell));
  const brought = taken.filter(
    (cell) => !cramped.includes(cell) && cramped.some((each) => growth.groupAt(view, each).includes(cell)),
  );
  const clashing = taken.filter((cell) => !cramped.includes(cell) && !brought.includes(cell));
  const reasons: string[] = [];
  if (cramped.length > 0) {
    const rooms = cramped.map((cell) => growth.roomAround(view, group, cell));
    const most = rooms.reduce((one, other) => (other.length > one.length ? other : one));
    const reach =
      cramped.length > 1
        ? `at most ${most.length - group.length} (without ${view.name([cramped[rooms.indexOf(most)]])}, ${only(view, subject, most)})`
        : only(view, subject, most);
    reasons.push(
      `without ${cramped.length > 1 ? "any one of " : ""}${view.name(cramped)} ${most.length > group.length ? `could reach ${reach}` : "could not grow at all"}${proviso(subject, [...new Set(rooms.flat())])}`,
    );
  }
  if (clashing.length > 0) {
    const touched = clashing.flatMap((cell) => [...obstaclesWithout(view, growth, group, cell).touched]);
    reasons.push(`without ${view.name(clashing, "or")} would have to ${clash(subject, touched)}`);
  }
  const along =
    brought.length > 0
      ? `. ${view.name(brought)} ${brought.length > 1 ? "are" : "is"} joined to ${cramped.length > 1 ? "one of those" : "that"}`
      : "";
  return `${start}, and ${reasons.join(", and ")}${along}, ${end}`;
}

/** Why a group cannot grow to its area. */
export function explainStunted(view: View, subject: Subject): string {
  const { growth, group, name, isPlural } = subject;
  if (missingOf(subject) < 0) return `${name} ${isPlural ? "make" : "has"} ${counted(group.length, "cell")}, too many`;
  const room = growth.roomAround(view, group);
  if (room.length === group.length)
    return `${needs(subject)} and ${isPlural ? "have" : "has"} no way out${proviso(subject, room)}`;
  if (room.length < growth.area)
    return `${needs(subject)} and can reach ${only(view, subject, room)}${proviso(subject, room)}`;
  const { touched } = obstaclesWithout(view, growth, group);
  return `${needs(subject)}, and would have to ${clash(subject, [...touched])}`;
}
