import { blocks, type Size } from "@gp/grid";
import { type Literal, type Model, not, type Shading } from "@gp/solver";
import type { Tapa, TapaVariables } from "@gp/tapa";
import { halvingMotions, type Motion } from "./motions.js";

export function constrain(model: Model, { shaded }: TapaVariables, size: Tapa): void {
  requireCongruent(model, size, shaded);
  // The unshaded cells are connected too, and two connected shapes cannot cross at a corner.
  model.rule("connected", () => {
    for (const [topLeft, topRight, bottomLeft, bottomRight] of blocks(size)) {
      model.forbid(shaded[topLeft], shaded[bottomRight], not(shaded[topRight]), not(shaded[bottomLeft]));
      model.forbid(shaded[topRight], shaded[bottomLeft], not(shaded[topLeft]), not(shaded[bottomRight]));
    }
  });
}

/** Some motion carries the shaded cells onto the others. */
export function requireCongruent(model: Model, size: Size, shaded: Shading): void {
  model.requireAny(halvingMotions(size).map((motion) => carries(model, motion, shaded)));
}

function carries(model: Model, { images, settled }: Motion, shaded: Shading): Literal {
  const chosen = model.boolean();
  model.engine.prefer(chosen, 1);
  model.when(chosen, () => {
    for (let cell = 0; cell < images.length && !model.rulesOut(chosen); cell++) {
      const image = images[cell];
      if (image !== undefined && settled[cell] === undefined) model.same(shaded[cell], not(shaded[image]));
      else model.require(settled[cell] ? shaded[cell] : not(shaded[cell]));
    }
  });
  return chosen;
}
