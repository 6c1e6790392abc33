import type { Variables } from "@gp/genre";
import { type Cell, DIRECTIONS, type Grid, opposite } from "@gp/grid";
import {
  type LoopVariables,
  loopPicture,
  loopVariables,
  type Model,
  not,
  requireOneLoop,
  requireUnbroken,
} from "@gp/solver";
import type { Circle, Masyu } from "./parse.js";
import { blackWords, onLoopWords, whiteWords } from "./words.js";

export interface MasyuVariables extends Variables {
  readonly loop: LoopVariables;
}

const AXES = ["up", "left"] as const;

export function build(model: Model, puzzle: Masyu): MasyuVariables {
  const loop = loopVariables(model, puzzle);
  requireCircles(model, loop, puzzle.grid);
  model.rule("unbroken", () => requireUnbroken(model, loop));
  model.rule("one-loop", () => requireOneLoop(model, loop));
  return { loop, picture: loopPicture(loop) };
}

/** The rules of the circles, for a loop on any board that has the four directions. */
export function requireCircles(model: Model, loop: LoopVariables, circles: Grid<Circle | null>): void {
  model.clues("grid", circles, (circle, cell) =>
    model.rule(circle === "W" ? "white-circle" : "black-circle", () => {
      model.instance(onLoopWords, () => model.require(loop.visits(cell)));
      if (circle === "W")
        model.instance(
          () => whiteWords(loop, cell),
          () => passWhite(model, loop, cell),
        );
      else
        model.instance(
          () => blackWords(loop, cell),
          () => passBlack(model, loop, cell),
        );
    }),
  );
}

function passWhite(model: Model, loop: LoopVariables, cell: Cell): void {
  for (const forward of AXES) {
    const back = opposite(forward);
    model.same(loop.exits(cell, forward), loop.exits(cell, back));
    model.forbid(loop.exits(cell, forward), loop.exits(cell, forward, 1), loop.exits(cell, back, 1));
  }
  model.same(loop.exits(cell, "up"), not(loop.exits(cell, "left")));
}

function passBlack(model: Model, loop: LoopVariables, cell: Cell): void {
  for (const forward of AXES) model.same(loop.exits(cell, forward), not(loop.exits(cell, opposite(forward))));
  for (const direction of DIRECTIONS) model.implies(loop.exits(cell, direction), loop.exits(cell, direction, 1));
}
