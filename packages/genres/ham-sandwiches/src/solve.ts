import type { Variables } from "@gp/genre";
import { columnsOf, type Grid, type Line, linesFrom, rowsOf, SIDES } from "@gp/grid";
import { type Choice, choices, FALSE, type Literal, type Model, not, requireEach, requireGivens } from "@gp/solver";
import type { Food, HamSandwiches } from "./parse.js";

type Content = Choice<Food | ".">;

export interface HamSandwichesVariables extends Variables {
  readonly contents: Grid<Content>;
}

export function build(model: Model, puzzle: HamSandwiches): HamSandwichesVariables {
  const contents = choices<Food | ".">(model, puzzle, ["H", "B", "."]);
  const along = (line: Line): Content[] => line.map((cell) => contents[cell]);
  const gaps = puzzle.columns - puzzle.hams - puzzle.breads;
  model.rule("given", () => requireGivens(model, puzzle.grid, contents));
  model.rule("set", () => {
    if (puzzle.rows !== puzzle.columns) model.require(FALSE);
    for (const line of [...rowsOf(puzzle), ...columnsOf(puzzle)].map(along)) {
      requireEach(model, line, ["H"], puzzle.hams);
      requireEach(model, line, ["B"], puzzle.breads);
      requireEach(model, line, ["."], gaps);
    }
  });
  model.rule("sandwich", () => {
    for (const side of SIDES) {
      const lines = linesFrom(puzzle, side);
      model.clues(side, puzzle[side], (hams, index) => requireSandwich(model, puzzle, along(lines[index]), hams, gaps));
    }
  });
  return { contents, picture: { cells: contents } };
}

function requireSandwich(
  model: Model,
  puzzle: HamSandwiches,
  line: readonly Content[],
  hams: number,
  gaps: number,
): void {
  // For each place, and for the end of the line: whether the first bread, and the second, lie before it.
  const opened: Literal[] = [FALSE];
  const closed: Literal[] = [FALSE];
  line.forEach((content, place) => {
    opened.push(model.or([opened[place], content.is("B")]));
    closed.push(model.or([closed[place], model.and([opened[place], content.is("B")])]));
  });
  model.require(closed[line.length]);
  for (let place = 0; place <= line.length; place++)
    model.implies(closed[place], opened[Math.max(0, place - hams - 1)]);
  model.rule("set", () => {
    if (hams > puzzle.hams) model.require(FALSE);
    // Only the line's few empty cells can make the sandwich thicker than its hams.
    const thickest = hams + Math.max(0, gaps);
    for (let place = 0; place + thickest < line.length; place++)
      model.implies(opened[place], closed[place + thickest + 1]);
  });
  const filling = line.map((content, place) => model.and([opened[place], not(closed[place + 1]), content.is("H")]));
  model.count(filling, hams);
}
