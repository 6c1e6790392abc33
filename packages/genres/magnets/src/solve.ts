import type { Variables } from "@gp/genre";
import { cellsWhere, type Grid, regionCells } from "@gp/grid";
import { choices, forbidLikeNeighbours, type Model, requireCount, requireGivens, tuned } from "@gp/solver";
import { plateLines, type Sign } from "./lines.js";
import type { Magnets } from "./parse.js";
import { countByPlates, signsByPlates } from "./tuning.js";
import { likePoleWords, plateWords, signCountWords, signNoun } from "./words.js";

export interface MagnetsVariables extends Variables {
  readonly signs: Grid<Sign>;
}

const SIGNS = ["+", "-", "."] as const;
const OTHER_HALF = { "+": "-", "-": "+", ".": "." } as const;

export function build(model: Model, puzzle: Magnets): MagnetsVariables {
  const signs = tuned(
    model,
    () => fillPlates(model, puzzle),
    () => signsByPlates(model, puzzle, SIGNS),
  );
  model.rule("given", () => requireGivens(model, puzzle.grid, signs));
  model.rule("like-poles", () =>
    forbidLikeNeighbours(model, puzzle, signs, ["+", "-"], puzzle.regions, (part) =>
      likePoleWords(puzzle, signs, part),
    ),
  );
  model.rule("count", () =>
    tuned(
      model,
      () => countSigns(model, puzzle, signs),
      () => countByPlates(model, puzzle, signs),
    ),
  );
  return { signs, picture: { cells: signs } };
}

function fillPlates(model: Model, puzzle: Magnets): Sign[] {
  const signs = choices(model, puzzle, SIGNS);
  const outside = cellsWhere(puzzle.regions, (plate) => plate === null);
  model.rule("plate", () => {
    model.each(
      outside,
      (cell) => plateWords(puzzle, [cell]),
      (cell) => model.require(signs[cell].is(".")),
    );
    model.each(
      regionCells(puzzle.regions),
      (plate) => plateWords(puzzle, plate),
      ([one, other]) => {
        for (const sign of SIGNS) model.same(signs[one].is(sign), signs[other].is(OTHER_HALF[sign]));
      },
    );
  });
  return signs;
}

function countSigns(model: Model, puzzle: Magnets, signs: Grid<Sign>): void {
  for (const line of plateLines(puzzle)) {
    for (const { field, index, pole, count } of line.counts) {
      const holding = signs.map((sign) => sign.is(pole));
      model.clue(field, index, () =>
        requireCount(model, line, model.call(signNoun(pole), holding), count, (plain) =>
          signCountWords(signs, line, pole, count, plain),
        ),
      );
    }
  }
}
