import { type Cell, handOvers, neighbours, type Regions } from "@gp/grid";
import type { GenreRules } from "./contract.js";
import type { Generator, Variables } from "./genre.js";
import type { Puzzle } from "./puzzle.js";

type WithRegions = Puzzle & { readonly regions: Regions };

/** A generator's `mend` and `ease`, which hand one cell at a time to the next region, and keep the solution. */
export function movingBorders<P extends WithRegions, S extends readonly unknown[], V extends Variables>(
  rules: GenreRules<P, S>,
): Pick<Generator<P, S, V>, "mend" | "ease"> {
  function* movesAt(puzzle: P, solution: S, cells: readonly Cell[]): Iterable<P> {
    const bare = rules.withoutClues(puzzle, rules.clues(puzzle));
    for (const cell of cells) {
      for (const regions of handOvers(puzzle, puzzle.regions, cell))
        if (rules.validate({ ...bare, regions }, solution).length === 0) yield { ...bare, regions };
    }
  }
  return {
    mend({ puzzle, solution }, rival, { random }) {
      const doubts = [...solution.keys()].filter((cell) => solution[cell] !== rival[cell]);
      for (const moved of movesAt(puzzle, solution, random.shuffled(doubts)))
        if (rules.validate(rules.withAllClues(moved, solution), rival).length > 0) return { puzzle: moved, solution };
      // Where no one move will do, another may open the way.
      const [moved] = movesAt(puzzle, solution, random.shuffled(doubts.flatMap((cell) => neighbours(puzzle)[cell])));
      return moved && { puzzle: moved, solution };
    },
    ease({ puzzle, solution }, cell, { random }) {
      const [moved] = movesAt(puzzle, solution, [cell, ...random.shuffled(neighbours(puzzle)[cell])]);
      return moved && { puzzle: moved, solution };
    },
  };
}
