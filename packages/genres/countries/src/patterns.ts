import { blocks, linesFrom, nameCells, SIDES } from "@gp/grid";
import { type Model, not, type Partition } from "@gp/solver";
import { compareEnds } from "./both-ends.js";
import { crossingWords } from "./crossing-words.js";
import { forbidCrossings } from "./crossings.js";
import { defineTransitive, forBothEnds } from "./ends.js";
import type { Countries } from "./parse.js";
import type { CountriesVariables } from "./solve.js";
import { requireWaysOut } from "./ways-out.js";

export function teach(model: Model, { regions }: CountriesVariables, puzzle: Countries): void {
  defineNeighbourly(model, puzzle, regions);
  model.rule("count", () => forBothEnds(model, puzzle, (near, far) => compareEnds(model, puzzle, regions, near, far)));
  model.rule("one-letter", () => {
    requireWaysOut(model, puzzle, regions);
    model.instance(
      () => crossingWords(puzzle, regions),
      () => forbidCrossings(model, puzzle, regions),
    );
  });
}

/** What anyone sees of cells that have no owner yet: joined cells count alike, and no border ends in the open. */
function defineNeighbourly(model: Model, puzzle: Countries, regions: Partition): void {
  for (const side of SIDES) {
    linesFrom(puzzle, side).forEach((line, index) => {
      if (puzzle[side][index] === null) return;
      const [end, , ...rest] = line;
      rest.forEach((cell, place) => void defineTransitive(model, regions, end, line[place + 1], cell));
      // A solver remembers what a count has ruled out, so that is a notion of its own, and is told only once.
      const open = rest.filter((cell) => puzzle.grid[cell] === null || puzzle.grid[end] === null);
      model.notions(
        open.map((cell) => not(regions.together(end, cell))),
        (place) => {
          const pair = [end, open[place]];
          const names = nameCells(puzzle, pair);
          return { cells: pair, holds: `${names} lie in different regions`, fails: `${names} lie in one region` };
        },
      );
    });
  }
  for (const [topLeft, topRight, bottomLeft, bottomRight] of blocks(puzzle)) {
    const round = [topLeft, topRight, bottomRight, bottomLeft];
    const joins = round.map((cell, place) => regions.together(cell, round[(place + 1) % round.length]));
    model.define(() => joins.forEach((join, place) => void model.forbid(...joins.with(place, not(join)))));
  }
}
