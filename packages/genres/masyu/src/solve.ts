import type { Variables } from "@gp/genre";
import { type Cell, DIRECTIONS, opposite } from "@gp/grid";
import { type LoopVariables, loopPicture, loopVariables, type Model, not, requireSingleLoop } from "@gp/solver";
import type { Masyu } from "./parse.js";

export interface MasyuVariables extends Variables {
  readonly loop: LoopVariables;
}

const AXES = ["up", "left"] as const;

export function build(model: Model, puzzle: Masyu): MasyuVariables {
  const loop = loopVariables(model, puzzle);
  model.clues("grid", puzzle.grid, (circle, cell) => {
    if (circle === "W") model.rule("white-circle", () => passWhite(model, loop, cell));
    else model.rule("black-circle", () => passBlack(model, loop, cell));
    // A guess at a circle has consequences soonest.
    for (const forward of AXES) model.engine.prefer(loop.exits(cell, forward), 0.5);
  });
  model.rule("one-loop", () => requireSingleLoop(model, loop));
  return { loop, picture: loopPicture(loop) };
}

function passWhite(model: Model, loop: LoopVariables, cell: Cell): void {
  model.require(loop.visits(cell));
  for (const forward of AXES) {
    const back = opposite(forward);
    model.same(loop.exits(cell, forward), loop.exits(cell, back));
    model.forbid(loop.exits(cell, forward), loop.exits(cell, forward, 1), loop.exits(cell, back, 1));
  }
  model.same(loop.exits(cell, "up"), not(loop.exits(cell, "left")));
}

function passBlack(model: Model, loop: LoopVariables, cell: Cell): void {
  model.require(loop.visits(cell));
  for (const forward of AXES) model.same(loop.exits(cell, forward), not(loop.exits(cell, opposite(forward))));
  for (const direction of DIRECTIONS) model.implies(loop.exits(cell, direction), loop.exits(cell, direction, 1));
}
