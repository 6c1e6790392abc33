import { type Literal, not } from "@gp/engine";
import { type Cell, cellName, type Grid, nameCells, type Size, step } from "@gp/grid";
import type { Model } from "../model.js";
import { across, beyond, CORNERS, type Corner, cornerName, cornerOf, type Sides } from "./side-corners.js";
import { type Figure, type Sight, shapeOf, stateSights } from "./sights.js";
import { findThrees, numberElsewhere } from "./threes.js";
import type { LoopVariables } from "./variables.js";

/** The numbers of a loop along the grid lines. */
export interface Numbered {
  readonly size: Size;
  readonly loop: LoopVariables;
  readonly field: string;
  readonly numbers: Grid<number | null>;
}

/** The most numbers that a line is followed through along a diagonal. */
const LONGEST_DIAGONAL = 4;

/** A corner of the cell at some place in a run, so many quarter turns on from the corner that the run is entered by. */
type CornerAt = (place: number, turns: number) => Corner;

type Case = Pick<Sight, "when" | "marks">;

const nameOf = ({ size, numbers }: Numbered, cell: Cell): string => `the ${numbers[cell]} at ${cellName(size, cell)}`;
const bothOrders = ([one, other]: Sides): Sides[] => [
  [one, other],
  [other, one],
];

/** The ways to see that so many of two sides are drawn. */
const seenAs = (sides: Sides, count: number): (readonly Literal[])[] =>
  count === 1 ? bothOrders(sides).map(([one, other]) => [one, not(other)]) : [count === 2 ? sides : sides.map(not)];

/** What can be marked where so many of two sides must be drawn. */
const drawing = (sides: Sides, count: number): Case[] =>
  count === 1
    ? bothOrders(sides).flatMap(([one, other]) => [
        { when: [one], marks: [not(other)] },
        { when: [not(one)], marks: [other] },
      ])
    : [{ when: [], marks: seenAs(sides, count)[0] }];

const sightsOf = (
  starts: readonly (readonly Literal[])[],
  cases: readonly Case[],
  name: string,
  cost: number,
  reason: () => string,
): Sight[] =>
  starts.flatMap((start) =>
    cases.map(({ when, marks }) => ({ when: [...start, ...when], marks, technique: { name, cost }, reason })),
  );

/** A corner that no line leads to has both of the cell's sides or neither. */
function shutCorner(grid: Numbered, cell: Cell, corner: number, cornerAt: CornerAt): Sight[] {
  const at = (each: number): Corner => cornerAt(0, each - corner);
  const { near, far, outer } = at(corner);
  const shut = (cases: readonly Case[], cost: number, because: string): Sight[] =>
    sightsOf(
      seenAs(outer, 0),
      cases,
      `${grid.numbers[cell]} in a corner`,
      cost,
      () =>
        `no line leads to the ${cornerName(corner)} of ${nameOf(grid, cell)}, so it has both sides there or neither. ${because}`,
    );
  if (grid.numbers[cell] === 3) return shut(drawing(near, 2), 2, "It cannot lack two");
  if (grid.numbers[cell] === 1) return shut(drawing(near, 0), 2, "It cannot have two");
  const alike = (sides: Sides): Case[] =>
    bothOrders(sides).flatMap(([one, other]) => [
      { when: [one], marks: [other] },
      { when: [not(one)], marks: [not(other)] },
    ]);
  return [
    ...shut(alike(far), 3, "The same then goes for its other two sides"),
    ...[1, 3].flatMap((turn) =>
      shut(
        drawing(at(corner + turn).outer, 1),
        3,
        `Either way just one line leaves its ${cornerName((corner + turn) % 4)}`,
      ),
    ),
    ...shut(
      alike(at(corner + 2).outer),
      4,
      `The same then goes for its ${cornerName(across(corner))}, which two lines leave or none`,
    ),
  ];
}

/** A line that passes a corner takes one side there of the cells on both its sides, and a 2 hands that on. */
function alongDiagonal(grid: Numbered, cells: readonly Cell[], entry: number, at: CornerAt): Sight[] {
  const { size, numbers } = grid;
  const [first, last] = [cells[0], cells[cells.length - 1]];
  const [opening, closing] = [first, last].map((cell) => numbers[cell] ?? 0);
  const [start, end] = [at(0, 0), at(cells.length - 1, 0)];
  const exit = at(cells.length - 1, 2).outer;
  const isSingle = cells.length === 1;
  const cost = 2 + cells.length;
  function handedOn(twos: readonly Cell[]): string {
    if (twos.length === 0) return "";
    const subject =
      twos.length > 1
        ? `The 2s at ${nameCells(size, twos)} hand`
        : twos[0] === first
          ? "A 2 hands"
          : `The 2 at ${nameCells(size, twos)} hands`;
    return `. ${subject} that on to the opposite corner`;
  }
  function arrives(amount: string): string {
    const where = isSingle ? "" : `, where ${nameOf(grid, last)} then has ${amount} one too`;
    const needed = ["neither", amount === "just" ? "just one" : "at least one", "both"][closing - 1];
    const isTurned = isSingle && amount !== "just";
    return `${where}. The ${closing} needs ${isTurned ? `that one, and ${closing === 3 ? "both" : "the last"}` : needed} of its other two sides`;
  }
  const leaves = (): string => `. Just one line must leave the ${cornerName(across(entry))} of ${cellName(size, last)}`;
  const enters = (amount: string): string =>
    `a line comes to the ${cornerName(entry)} of ${nameOf(grid, first)} and takes ${amount} one of its sides there`;
  const needs = (): string => `${nameOf(grid, first)} needs just one of the sides at its ${cornerName(across(entry))}`;
  const name = isSingle ? `line entering a ${closing}` : "line along a diagonal";
  const sights: Sight[] = [];
  if (isSingle || opening === 2) {
    const told = (amount: string) => () => enters(amount) + handedOn(cells.slice(0, -1)) + arrives(amount);
    // Where the far sides are short of lines, the entering line need not be sure to turn onto the cell.
    const short = closing === 1 ? [] : drawing(end.far, closing - 1).filter(({ marks }) => end.far.includes(marks[0]));
    for (const [line, other] of bothOrders(start.outer)) {
      const cases = short.map(({ when, marks }) => ({ when, marks: isSingle ? [...marks, not(other)] : marks }));
      sights.push(...sightsOf([[line]], cases, name, isSingle && closing === 3 ? 2 : cost, told("at most")));
    }
    sights.push(...sightsOf(seenAs(start.outer, 1), drawing(end.far, closing - 1), name, cost, told("just")));
    if (closing === 2)
      sights.push(
        ...sightsOf(
          seenAs(start.outer, 1),
          drawing(exit, 1),
          isSingle ? "line passing a 2" : name,
          cost,
          () => enters("just") + handedOn(cells) + leaves(),
        ),
      );
  }
  const behind = seenAs(start.near, opening - 1);
  if (!isSingle)
    sights.push(
      ...sightsOf(
        behind,
        drawing(end.far, closing - 1),
        name,
        cost,
        () => needs() + handedOn(cells.slice(1, -1)) + arrives("just"),
      ),
    );
  if (isSingle || closing === 2)
    sights.push(
      ...sightsOf(
        behind,
        drawing(exit, 1),
        isSingle ? `line leaving a ${opening}` : name,
        cost,
        () => needs() + handedOn(cells.slice(1)) + leaves(),
      ),
    );
  return sights;
}

/** A 1 and a 1 or 3 side by side, where the line between them cannot go straight on at one end, as at the frame. */
function besideOne(grid: Numbered, one: Cell, other: Cell, side: 0 | 1, ends: readonly number[]): Sight[] {
  return ends.flatMap((corner) => {
    const { near, far, outer } = cornerOf(grid.size, grid.loop, one, corner);
    const opening = (): string =>
      `the side between ${nameOf(grid, one)} and ${nameOf(grid, other)} cannot be carried straight on at the ${cornerName(corner)} of ${cellName(grid.size, one)}`;
    const start = [[not(outer[side])]];
    return grid.numbers[other] === 1
      ? sightsOf(
          start,
          [{ when: [], marks: [not(near[side])] }],
          "1 beside 1",
          3,
          () => `${opening()}. A line on it would turn along a second side of one of them`,
        )
      : sightsOf(
          start,
          [{ when: [], marks: [outer[1 - side], ...far.map(not)] }],
          "1 beside 3",
          3,
          () =>
            `${opening()}. The 3 needs a side at that corner, and the 1 cannot have two, which leaves a line from the 3's other side there onto a side of the 1`,
        );
  });
}

/** The patterns of a run of numbers, over places in a list of literals, and the sides that those places stand for. */
interface Shape {
  readonly shape: readonly Sight[];
  readonly sides: readonly { place: number; turns: number; part: keyof Corner }[];
}

/** A full grid has a thousand runs but few kinds of them, so `shapes` keeps the patterns of each kind. */
function runFigure(
  grid: Numbered,
  cells: readonly Cell[],
  entry: number,
  shapes: Map<string, Shape>,
): Omit<Figure, "field" | "name"> {
  const build = (at: CornerAt): Sight[] => [
    ...(cells.length === 1 ? shutCorner(grid, cells[0], entry, at) : []),
    ...alongDiagonal(grid, cells, entry, at),
  ];
  const own: CornerAt = (place, turns) => cornerOf(grid.size, grid.loop, cells[place], (entry + turns) % 4);
  const kind = cells.map((cell) => grid.numbers[cell]).join();
  const { shape, sides } = shapes.get(kind) ?? shapeOfRun(build);
  shapes.set(kind, { shape, sides });
  const literals: Literal[] = [];
  for (const { place, turns, part } of sides)
    for (const side of own(place, turns)[part]) literals.push(side, not(side));
  return { cells, shape, literals, sights: () => build(own) };
}

function shapeOfRun(build: (at: CornerAt) => Sight[]): Shape {
  const sides: Shape["sides"][number][] = [];
  function placesOf(place: number, turns: number, part: keyof Corner): Sides {
    const known = sides.findIndex((each) => each.place === place && each.turns === turns && each.part === part);
    const index = known < 0 ? sides.push({ place, turns, part }) - 1 : known;
    return [4 * index, 4 * index + 2];
  }
  // Sides are listed only as they are asked for, so that a figure watches no more than it needs.
  const shape = build((place, turns) => ({
    get near() {
      return placesOf(place, turns, "near");
    },
    get far() {
      return placesOf(place, turns, "far");
    },
    get outer() {
      return placesOf(place, turns, "outer");
    },
  }));
  return { shape, sides };
}

/** The patterns of single numbers, of diagonals and of neighbours. They follow from `requireSides` and `requireUnbroken`. */
export function stateSidePatterns(model: Model, grid: Numbered): void {
  const { size, loop, field, numbers } = grid;
  const shapes = new Map<string, Shape>();
  const stateFigure = (figure: Omit<Figure, "field" | "name">): void =>
    stateSights(model, { ...figure, field, name: () => figure.cells.map((cell) => nameOf(grid, cell)).join(" and ") });
  const state = (cells: readonly Cell[], sights: readonly Sight[]): void => stateFigure({ cells, ...shapeOf(sights) });
  const isUseful = (cell: Cell | undefined): cell is Cell => cell !== undefined && (numbers[cell] ?? 0) % 4 > 0;
  for (const cell of [...numbers.keys()].filter(isUseful)) {
    for (const corner of CORNERS) {
      stateFigure(runFigure(grid, [cell], corner, shapes));
      const run = [cell];
      for (
        let next = beyond(size, cell, across(corner));
        isUseful(next) && run.length < LONGEST_DIAGONAL;
        next = beyond(size, next, across(corner))
      ) {
        run.push(next);
        stateFigure(runFigure(grid, [...run], corner, shapes));
        if (numbers[next] !== 2) break;
      }
    }
    (["up", "right", "down", "left"] as const).forEach((direction, corner) => {
      const other = step(size, cell, direction);
      if (
        numbers[cell] !== 1 ||
        other === undefined ||
        !(numbers[other] === 3 || (numbers[other] === 1 && other > cell))
      )
        return;
      state([cell, other], besideOne(grid, cell, other, corner % 2 === 1 ? 0 : 1, [corner, (corner + 1) % 4]));
    });
  }
  for (const { cells, isDiagonal, literals } of findThrees(size, loop, numbers)) {
    const both = (): string => `the 3s at ${nameCells(size, [cells[0], cells[cells.length - 1]])}`;
    const marks = [{ when: [], marks: literals }];
    if (isDiagonal)
      state(
        cells,
        sightsOf(
          [[]],
          marks,
          "diagonal 3s",
          cells.length > 2 ? 4 : 2,
          () =>
            `${both()} ${cells.length > 2 ? "face each other along a diagonal of 2s" : "meet at a corner"}. Each needs a side there, which leaves the other only one, and each then needs both its far sides`,
        ),
      );
    else if (numberElsewhere(size, numbers, cells) < 0)
      state(
        cells,
        sightsOf(
          [[]],
          marks,
          "3 beside 3",
          3,
          () => `${both()} are side by side, and the loop must wind between them or go round both`,
        ),
      );
  }
}

/** Two 3s side by side, where the loop must go elsewhere too. It also follows from `requireOneLoop`. */
export function stateWindingThrees(model: Model, { size, loop, field, numbers }: Numbered): void {
  for (const { cells, literals, shared } of findThrees(size, loop, numbers)) {
    const elsewhere = numberElsewhere(size, numbers, cells);
    if (shared === undefined || elsewhere < 0) continue;
    const name = (): string => `the 3s at ${nameCells(size, cells)}`;
    const reason = (): string =>
      `${name()} are side by side. A loop round just the two would miss the other numbers, and it can only wind between them in an S`;
    const sights = sightsOf([[]], [{ when: [], marks: [shared, ...literals] }], "3 beside 3", 2, reason);
    model.clue(field, elsewhere, () => stateSights(model, { field, cells, name, ...shapeOf(sights) }));
  }
}
