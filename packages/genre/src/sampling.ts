import type { Size } from "@gp/grid";
import type { GenreRules } from "./contract.js";
import type { Generator, Variables } from "./genre.js";
import type { Puzzle } from "./puzzle.js";

const USUAL_SIZE = { rows: 8, columns: 8 };

/** Drafts a random solution of the empty grid. That serves any genre that has `cluesOf` and needs no layout. */
export function samplingGenerator<P extends Puzzle, S, V extends Variables>(
  { definition, fields }: GenreRules<P, S>,
  size: Size = USUAL_SIZE,
): Generator<P, S, V> | undefined {
  if (!definition.cluesOf || [...fields.values()].some(({ absent }) => !absent)) return undefined;
  return {
    size,
    draft({ blank, sample }) {
      const solution = sample(blank());
      return solution === undefined ? undefined : { puzzle: blank(), solution };
    },
  };
}
