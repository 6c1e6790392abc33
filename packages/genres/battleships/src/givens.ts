import { type Cell, cellName, DIRECTIONS, type Direction, step } from "@gp/grid";
import { FALSE, type Instance, type Model, not, type Shading, TECHNIQUES } from "@gp/solver";
import { type Battleships, GIVEN_NAMES, type Given } from "./parse.js";

const GOES_ON: Partial<Record<Given, Direction>> = { "<": "right", ">": "left", "^": "down", v: "up" };

/** Waves are sea, and a given piece keeps its form. */
export function requireGivenPieces(model: Model, puzzle: Battleships, occupied: Shading): void {
  model.clues("grid", puzzle.grid, (given, cell) => {
    model.instance(
      () => ({
        ...formWords(puzzle, given, cell),
        technique: TECHNIQUES.evident,
        broken: () => `${cellName(puzzle, cell)} is given as ${given === "~" ? "sea" : "a ship piece"}`,
      }),
      () => model.require(given === "~" ? not(occupied[cell]) : occupied[cell]),
    );
    if (given === "~" || given === "#") return;
    model.instance(
      () => formWords(puzzle, given, cell),
      () => requireForm(model, puzzle, occupied, given, cell),
    );
  });
}

function requireForm(model: Model, puzzle: Battleships, occupied: Shading, given: Given, cell: Cell): void {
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

function formWords(puzzle: Battleships, given: Given, cell: Cell): Instance {
  const name = `the ${GIVEN_NAMES[given]} at ${cellName(puzzle, cell)}`;
  const direction = GOES_ON[given];
  const form = direction
    ? `goes on ${direction === "up" || direction === "down" ? `${direction}wards` : `to the ${direction}`} and nowhere else`
    : given === "O"
      ? "has sea on every side"
      : "needs ship pieces on two opposite sides";
  return {
    name,
    cells: [cell],
    technique: given === "+" ? TECHNIQUES.oneRule : TECHNIQUES.glance,
    explain: ({ claim }) => `${name} ${form}${given === "+" ? ", and only one such pair is left" : ""}, so ${claim}`,
    broken: () => `${name} ${form}, which the cells beside it do not allow`,
  };
}
