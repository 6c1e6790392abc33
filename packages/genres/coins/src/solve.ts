import type { Variables } from "@gp/genre";
import { type Grid, linesFrom } from "@gp/grid";
import { type Choice, choices, FALSE, type Model, requireGivens, requireTotal } from "@gp/solver";
import type { Coins } from "./parse.js";

export interface CoinsVariables extends Variables {
  readonly values: Grid<Choice<number>>;
}

const SIDES = ["left", "top"] as const;

export function build(model: Model, puzzle: Coins): CoinsVariables {
  const values = choices(model, puzzle, puzzle.coins);
  model.rule("given", () => requireGivens(model, puzzle.grid, values));
  model.rule("total", () => {
    requireSidesToAgree(model, puzzle);
    for (const side of SIDES) {
      const lines = linesFrom(puzzle, side);
      model.clues(side, puzzle[side], (total, index) => {
        const terms = lines[index].map((cell) => values[cell]);
        requireTotal(model, terms, total);
      });
    }
  });
  return { values, picture: { cells: values } };
}

/** Rows and columns add up the same coins. Search alone would take very long to see that they cannot. */
function requireSidesToAgree(model: Model, puzzle: Coins): void {
  const lowest = Math.min(...puzzle.coins);
  const highest = Math.max(...puzzle.coins);
  const worth = (side: "left" | "top", unknownCoin: number): number => {
    const unknownLine = unknownCoin * (side === "left" ? puzzle.columns : puzzle.rows);
    return puzzle[side].reduce((sum: number, total) => sum + (total ?? unknownLine), 0);
  };
  if (worth("left", lowest) <= worth("top", highest) && worth("top", lowest) <= worth("left", highest)) return;
  let refuse = (): void => model.require(FALSE);
  for (const side of SIDES) {
    puzzle[side].forEach((total, index) => {
      const inner = refuse;
      if (total !== null) refuse = () => model.clue(side, index, inner);
    });
  }
  refuse();
}
