import type { Variables } from "@gp/genre";
import { blocks, type Cell, cellAt, DIRECTIONS, type Direction, step } from "@gp/grid";
import {
  FALSE,
  type Literal,
  type Model,
  not,
  type Placement,
  requireCover,
  requireLineTotals,
  requireRemainder,
  type Shading,
  shading,
  shadingPicture,
  usesOf,
} from "@gp/solver";
import { type Hull, hullsOf, straightHulls } from "./hulls.js";
import type { Battleships, Given } from "./parse.js";
import { hasRoom, piecesIn } from "./room.js";
import { classesOf } from "./ships.js";

export interface BattleshipsVariables extends Variables {
  readonly occupied: Shading;
}

interface Berth extends Placement {
  readonly shore: readonly Literal[];
}

const GOES_ON: Partial<Record<Given, Direction>> = { "<": "right", ">": "left", "^": "down", v: "up" };

export function build(model: Model, puzzle: Battleships): BattleshipsVariables {
  const occupied = shading(model, puzzle);
  const underFleetRules = (body: () => void): void => model.rule("fleet", () => model.rule("no-touching", body));
  const isStraight = puzzle.fleet.every((ship) => typeof ship === "number");
  const fleet = classesOf(puzzle.fleet, puzzle.mirror);
  const variables = { occupied, picture: shadingPicture(occupied) };

  model.rule("given", () =>
    model.clues("grid", puzzle.grid, (given, cell) => requireGiven(model, puzzle, occupied, given, cell)),
  );
  model.rule("line-count", () => requireLineTotals(model, puzzle, occupied));
  if (!hasRoom(puzzle, fleet)) {
    underFleetRules(() => model.require(FALSE));
    return variables;
  }
  underFleetRules(() => model.rule("line-count", () => requireRemainder(model, puzzle, piecesIn(fleet), occupied)));
  if (isStraight) model.rule("no-touching", () => forbidDiagonals(model, puzzle, occupied));

  const berths: Berth[] = [];
  for (const [ship, count] of fleet) {
    const hulls = isStraight && typeof ship === "number" ? straightHulls(ship) : hullsOf(ship, puzzle.mirror);
    const first = berths.length;
    for (const hull of hulls) addBerths(model, puzzle, occupied, hull, berths);
    model.rule("fleet", () => model.count(usesOf(berths.slice(first)), count));
  }
  model.rule("fleet", () => requireCover(model, occupied, berths));
  model.rule("no-touching", () => {
    for (const { used, shore } of berths) for (const isShip of shore) model.implies(used, not(isShip));
  });
  return variables;
}

function requireGiven(model: Model, puzzle: Battleships, occupied: Shading, given: Given, cell: Cell): void {
  model.require(given === "~" ? not(occupied[cell]) : occupied[cell]);
  if (given === "~" || given === "#") return;
  const beside = DIRECTIONS.map((direction) => {
    const next = step(puzzle, cell, direction);
    return next === undefined ? FALSE : occupied[next];
  });
  if (given === "+") {
    const [up, right, down, left] = beside;
    for (const upright of [up, down]) for (const level of [left, right]) model.requireAny([upright, level]);
  } else {
    DIRECTIONS.forEach((direction, side) => {
      model.require(direction === GOES_ON[given] ? beside[side] : not(beside[side]));
    });
  }
}

/** Where all ships are straight, two pieces that meet at a corner belong to two of them. */
function forbidDiagonals(model: Model, puzzle: Battleships, occupied: Shading): void {
  for (const block of blocks(puzzle)) {
    model.implies(occupied[block[0]], not(occupied[block[3]]));
    model.implies(occupied[block[1]], not(occupied[block[2]]));
  }
}

/** Adds each place for a hull that is not ruled out already. */
function addBerths(model: Model, puzzle: Battleships, occupied: Shading, hull: Hull, berths: Berth[]): void {
  const offsets = hull.shape.map(({ row, column }) => row * puzzle.columns + column);
  const isTooLong = (length: number, clue: number | null): boolean => model.foldsClues && length > (clue ?? length);
  for (let top = 0; top + hull.rows <= puzzle.rows; top++) {
    if (hull.rows === 1 && isTooLong(hull.columns, puzzle.left[top])) continue;
    model.engine.spend(puzzle.columns * offsets.length);
    for (let left = 0; left + hull.columns <= puzzle.columns; left++) {
      if (hull.columns === 1 && isTooLong(hull.rows, puzzle.top[left])) continue;
      const corner = top * puzzle.columns + left;
      let open = 0;
      while (open < offsets.length && !model.rulesOut(occupied[corner + offsets[open]])) open++;
      if (open < offsets.length) continue;
      const shore = hull.shore.map(({ row, column }) => {
        const cell = cellAt(puzzle, top + row, left + column);
        return cell === undefined ? FALSE : occupied[cell];
      });
      if (shore.some((isShip) => model.knows(isShip))) continue;
      berths.push({ cells: offsets.map((offset) => corner + offset), shore, used: model.boolean() });
    }
  }
}
