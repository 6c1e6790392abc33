import type { Variables } from "@gp/genre";
import { blocks, type Cell, DIRECTIONS, type Direction, step } from "@gp/grid";
import {
  Cover,
  FALSE,
  type Literal,
  type Model,
  not,
  requireLineTotals,
  requireRemainder,
  type Shading,
  shading,
  shadingPicture,
} from "@gp/solver";
import { addBerths } from "./berths.js";
import { hullsOf, straightHulls } from "./hulls.js";
import type { Battleships, Given } from "./parse.js";
import { hasRoom, piecesIn, piecesOf } from "./room.js";
import { classesOf } from "./ships.js";

export interface BattleshipsVariables extends Variables {
  readonly occupied: Shading;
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

  const cover = new Cover(model, occupied);
  // The largest ships go first: they have the fewest places, and one that is settled rules out many others.
  for (const [ship, count] of [...fleet].sort(([one], [other]) => piecesOf(other) - piecesOf(one))) {
    const hulls = isStraight && typeof ship === "number" ? straightHulls(ship) : hullsOf(ship, puzzle.mirror);
    const berths: Literal[] = [];
    model.rule("no-touching", () => {
      for (const hull of hulls) addBerths(model, puzzle, occupied, cover, hull, berths);
    });
    model.rule("fleet", () => model.count(berths, count));
  }
  model.rule("fleet", () => cover.requireNothingElse());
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
