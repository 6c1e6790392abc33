import { type Instance, type Model, not, requireRemainder, TECHNIQUES, teachRoomInLines } from "@gp/solver";
import type { Pills } from "./parse.js";
import type { PillsVariables } from "./solve.js";

export function teach(model: Model, variables: PillsVariables, puzzle: Pills): void {
  model.rule("line-sum", () => teachRoomInLines(model, puzzle, variables.pills, puzzle.grid));
  weighPills(model, variables, puzzle);
}

/** What follows from the dots and the cells of all the pills together. */
export function weighPills(model: Model, { covered }: PillsVariables, puzzle: Pills): void {
  const dots = puzzle.pills.reduce((sum, value) => sum + value, 0);
  const cells = puzzle.pills.length * puzzle.length;
  const words = (): Instance => ({
    name: "the room for the pills",
    technique: TECHNIQUES.wholeBoard,
    explain: ({ knows, claim }) =>
      `the pills take ${cells} cells, and ${covered.filter(knows).length === cells ? "all have been found" : "only so many are left"}, so ${claim}`,
    broken({ knows }) {
      const room = covered.filter((each) => !knows(not(each))).length;
      return `the pills take ${cells} cells, but ${room < cells ? `there is room for only ${room}` : "more are covered"}`;
    },
  });
  model.rule("pills", () => {
    // Where the pills nearly fill the grid, a search cannot count its way out.
    if (2 * cells > covered.length) model.instance(words, () => model.count(covered, cells));
    model.rule("value", () =>
      model.rule("line-sum", () => requireRemainder(model, puzzle, dots, covered, puzzle.grid, "the pills have")),
    );
  });
}
