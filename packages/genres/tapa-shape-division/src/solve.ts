import { blocks, columnsOf, rowsOf, type Size } from "@gp/grid";
import { type Literal, type Model, not, type Shading } from "@gp/solver";
import type { Tapa, TapaVariables } from "@gp/tapa";
import { halvingMotions, type Motion } from "./motions.js";

export function constrain(model: Model, { shaded }: TapaVariables, puzzle: Tapa): void {
  requireCongruent(model, puzzle, shaded);
  model.rule("connected", () => requireOneCut(model, puzzle, shaded));
}

/** Some motion carries the shaded cells onto the others. */
export function requireCongruent(model: Model, size: Size, shaded: Shading): void {
  model.requireAny(halvingMotions(size).map((motion) => carries(model, motion, shaded)));
}

function carries(model: Model, { images, settled }: Motion, shaded: Shading): Literal {
  const chosen = model.boolean();
  model.tryFirst(chosen, 1);
  model.when(chosen, () => {
    for (let cell = 0; cell < images.length && !model.rulesOut(chosen); cell++) {
      const image = images[cell];
      if (image !== undefined && settled[cell] === undefined) model.same(shaded[cell], not(shaded[image]));
      else model.require(settled[cell] ? shaded[cell] : not(shaded[cell]));
    }
  });
  return chosen;
}

/** This only speeds the search. Both halves are connected, so one line parts them, and runs from rim to rim. */
function requireOneCut(model: Model, size: Size, shaded: Shading): void {
  if (size.rows < 2 || size.columns < 2) return;
  for (const [topLeft, topRight, bottomLeft, bottomRight] of blocks(size)) {
    model.forbid(shaded[topLeft], shaded[bottomRight], not(shaded[topRight]), not(shaded[bottomLeft]));
    model.forbid(shaded[topRight], shaded[bottomLeft], not(shaded[topLeft]), not(shaded[bottomRight]));
  }
  const endsBySide = [rowsOf(size), columnsOf(size)]
    .flatMap((lines) => [lines[0], lines[lines.length - 1]])
    .map((side) => side.slice(1).map((cell, place) => model.xor(shaded[side[place]], shaded[cell])));
  model.count(endsBySide.flat(), 2);
  if (size.rows % 2 === 1 || size.columns % 2 === 1) return;
  // With no 2×2 square on either side, the line passes every inner corner. Those are odd in number, so, coloured as
  // a chessboard, the first and the last have the commoner colour.
  model.rule("no-2x2", () => {
    for (const ends of endsBySide) for (let place = 1; place < ends.length; place += 2) model.forbid(ends[place]);
  });
}
