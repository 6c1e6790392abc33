import { type Cell, columnOf, differingCells, type Regions, regionsFromLabels, rowOf } from "@gp/grid";
import type { GenreRules } from "./contract.js";
import type { Draft, DraftContext, Generator, Variables } from "./genre.js";
import type { Puzzle } from "./puzzle.js";

/** For a genre with a clue in each region: mends and eases a draft by cutting one in two along a grid line. */
export function cuttingRegions<
  P extends Puzzle & { readonly regions: Regions },
  S extends readonly unknown[],
  V extends Variables,
>(rules: GenreRules<P, S>): Pick<Generator<P, S, V>, "mend" | "ease"> {
  function cutAt(draft: Draft<P, S>, cell: Cell, { random }: DraftContext<P, S, V>): Draft<P, S> | undefined {
    const { solution } = draft;
    const bare = rules.withoutClues(draft.puzzle, rules.clues(draft.puzzle));
    const { regions } = bare;
    const cuts = [rowOf, columnOf].flatMap((lineOf) => {
      const lines = regions.flatMap((region, other) => (region === regions[cell] ? lineOf(bare, other) : []));
      return [...new Set(lines)].map((line) => (other: Cell) => lineOf(bare, other) < line).slice(1);
    });
    for (const isCutOff of random.shuffled(cuts)) {
      const labels = regions.map((region, other) => (region === regions[cell] && isCutOff(other) ? -1 : region));
      const puzzle = { ...bare, regions: regionsFromLabels(bare, labels) };
      if (rules.validate(puzzle, solution).length === 0) return { puzzle, solution };
    }
    return undefined;
  }
  return {
    ease: cutAt,
    mend: (draft, rival, context) => cutAt(draft, context.random.pick(differingCells(draft.solution, rival)), context),
  };
}
