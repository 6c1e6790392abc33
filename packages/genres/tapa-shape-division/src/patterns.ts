import { type Model, teachCornerParity, teachHalfTurn, teachNoUnshadedBlocks, teachTwoHalves } from "@gp/solver";
import type { Tapa, TapaVariables } from "@gp/tapa";
import { rimGaps } from "./cut.js";
import { leavesHalfTurnOnly } from "./motions.js";

const NO_OTHER_MOTION =
  "a shift, a mirroring or a quarter turn of one half onto the other would leave it in pieces or with a 2×2 block";

/** The unshaded half has the shape of the shaded one, so it keeps the same rules, and one line parts the two. */
export function teach(model: Model, { shaded }: TapaVariables, puzzle: Tapa): void {
  model.rule("congruent", () => {
    model.rule("no-2x2", () => teachNoUnshadedBlocks(model, puzzle, shaded));
    model.rule("connected", () => {
      teachTwoHalves(model, puzzle, shaded);
      model.rule("no-2x2", () => {
        if (leavesHalfTurnOnly(puzzle)) teachHalfTurn(model, puzzle, shaded, NO_OTHER_MOTION);
        const barred = rimGaps(puzzle).flatMap(({ cells, isOffColour }) => (isOffColour ? [cells] : []));
        if (puzzle.rows > 1 && puzzle.columns > 1) teachCornerParity(model, puzzle, shaded, barred);
      });
    });
  });
}
