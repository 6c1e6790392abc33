import { type Model, not } from "@gp/solver";
import type { Tapa, TapaVariables } from "@gp/tapa";
import { halvingMotions } from "./motions.js";
import { guessMotionFirst } from "./tuning.js";
import { congruenceWords } from "./words.js";

/** Some motion carries the shaded cells onto the others. */
export function constrain(model: Model, { shaded }: TapaVariables, puzzle: Tapa): void {
  model.instance(
    () => congruenceWords(puzzle, shaded),
    () => {
      const chosen = halvingMotions(puzzle).map(({ images, settled }) => {
        const isChosen = model.boolean();
        model.when(isChosen, () => {
          for (let cell = 0; cell < images.length && !model.rulesOut(isChosen); cell++) {
            const image = images[cell];
            if (image !== undefined && settled[cell] === undefined) model.same(shaded[cell], not(shaded[image]));
            else model.require(settled[cell] ? shaded[cell] : not(shaded[cell]));
          }
        });
        return isChosen;
      });
      model.requireAny(chosen);
      guessMotionFirst(model, chosen);
    },
  );
}
