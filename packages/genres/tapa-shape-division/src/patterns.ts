import { type Cell, cellCount, cells, nameCells, type Size } from "@gp/grid";
import {
  type Instance,
  type Literal,
  type Model,
  not,
  type Shading,
  type Technique,
  teachNoUnshadedBlocks,
  teachTwoHalves,
} from "@gp/solver";
import type { Tapa, TapaVariables } from "@gp/tapa";
import { rimGaps } from "./cut.js";
import { leavesHalfTurnOnly } from "./motions.js";

const OPPOSITE_CELLS = { name: "opposite cells", cost: 1 };
const HALF_TURN = { name: "half turn", cost: 6 };
const CORNER_PARITY = { name: "corner parity", cost: 8 };

/** The unshaded half has the shape of the shaded one, so it keeps the same rules, and one line parts the two. */
export function teach(model: Model, { shaded }: TapaVariables, puzzle: Tapa): void {
  model.rule("congruent", () => {
    model.rule("no-2x2", () => teachNoUnshadedBlocks(model, puzzle, shaded));
    model.rule("connected", () => {
      teachTwoHalves(model, puzzle, shaded);
      model.rule("no-2x2", () => {
        if (leavesHalfTurnOnly(puzzle)) teachHalfTurn(model, puzzle, shaded);
        if (puzzle.rows > 1 && puzzle.columns > 1) teachCornerParity(model, puzzle, shaded);
      });
    });
  });
}

/** A fact about the whole board, which is argued once, so that later steps need only name it. */
function theorem(model: Model, technique: Technique, reason: string, holds: string, fails: string): Literal {
  const literal = model.boolean();
  model.notions([literal], () => ({ cells: [], holds, fails }));
  model.instance(
    () => ({ name: `the ${technique.name}`, technique, explain: () => `${reason}, so ${holds}`, broken: () => reason }),
    () => model.require(literal),
  );
  return literal;
}

function teachHalfTurn(model: Model, size: Size, shaded: Shading): void {
  const isHalfTurn = theorem(
    model,
    HALF_TURN,
    "a shift, a mirroring or a quarter turn of one half onto the other would leave it in pieces or with a 2×2 block",
    "a half turn about the centre of the grid swaps the halves",
    "no half turn swaps the halves",
  );
  const last = cellCount(size) - 1;
  const describe = (): Instance => ({
    name: "the half turn",
    technique: OPPOSITE_CELLS,
    propagatesFully: true,
    explain({ claim, concludes, say }) {
      const sources = shaded.flatMap((literal, cell) =>
        concludes(shaded[last - cell]) ? not(literal) : concludes(not(shaded[last - cell])) ? literal : [],
      );
      return `the half turn swaps the halves. As ${say(sources)}, on the opposite side ${claim}`;
    },
    broken({ uses }) {
      const isAlike = (cell: Cell): boolean =>
        [shaded[cell], shaded[last - cell]].every(uses) || [shaded[cell], shaded[last - cell]].map(not).every(uses);
      const cell = cells(size).find(isAlike) ?? 0;
      return `${nameCells(size, [cell, last - cell])} are a half turn apart, but lie in the same half`;
    },
  });
  model.instance(describe, () =>
    model.when(isHalfTurn, () => {
      for (let cell = 0; cell < last - cell; cell++) model.same(shaded[cell], not(shaded[last - cell]));
    }),
  );
}

function teachCornerParity(model: Model, size: Size, shaded: Shading): void {
  const gaps = rimGaps(size).filter(({ isOffColour }) => isOffColour);
  if (gaps.length === 0) return;
  const rule = "the line between the halves meets a side only an odd number of cells from its end";
  const isOnColour = theorem(
    model,
    CORNER_PARITY,
    `with no 2×2 block in either half, the line between them passes all ${(size.rows - 1) * (size.columns - 1)} inner corners. Coloured as a chessboard, they have one more of one colour, which the first and the last must have`,
    rule,
    "the line between the halves may meet a side anywhere",
  );
  model.each(
    gaps,
    ({ cells }) => ({
      name: `the rim at ${nameCells(size, cells)}`,
      clash: `make the halves meet between ${nameCells(size, cells)}`,
      cells,
      explain: ({ claim }) => `${rule}, and not between ${nameCells(size, cells)}, so ${claim}`,
      broken: () => `the halves meet between ${nameCells(size, cells)}, an even number of cells along the side`,
    }),
    ({ cells: [one, other] }) => model.when(isOnColour, () => model.same(shaded[one], shaded[other])),
  );
}
