import { type Literal, not } from "@gp/engine";
import { type Grid, lineName, linesFrom, touching } from "@gp/grid";
import { counted } from "../instance.js";
import type { Model } from "../model.js";
import type { LineTotals } from "./line-totals.js";
import type { PiecePlace, Pieces } from "./pieces.js";

/** A place, with the indices of the cells of a line that it fills, and of those that it leaves empty. */
interface Bearing {
  readonly used: Literal;
  readonly fills: readonly number[];
  readonly empties: readonly number[];
}

/** For hints: each line's total rules out the places that would give the line too much, or leave it too little. */
export function teachRoomInLines(model: Model, puzzle: LineTotals, pieces: Pieces, weights?: Grid<number>): void {
  const { over, occupied = [] } = pieces;
  for (const side of ["top", "left"] as const) {
    const lines = linesFrom(puzzle, side);
    model.clues(side, puzzle[side], (total, index) => {
      const cells = lines[index];
      const literals = cells.map((cell) => occupied[cell]);
      const sizes = cells.map((cell) => weights?.[cell] ?? 1);
      const weigh = (indices: readonly number[], counts: (literal: Literal) => boolean): number =>
        indices.reduce((sum, each) => (counts(literals[each]) ? sum + sizes[each] : sum), 0);
      const all = [...cells.keys()];
      const indexOf = new Map(literals.map((literal, each) => [literal, each]));
      const bearingOf = ({ used, effects }: PiecePlace): Bearing | never[] => {
        model.spend(effects.length);
        const fills = effects.flatMap((effect) => indexOf.get(effect) ?? []);
        const empties = effects.flatMap((effect) => indexOf.get(not(effect)) ?? []);
        // What bears on one cell alone is settled by that cell's mark.
        return fills.length + empties.length > 1 ? { used, fills, empties } : [];
      };
      const near = new Set(cells.flatMap((cell) => touching(puzzle)[cell]));
      const bearings = [...new Set([...near].flatMap((cell) => over[cell]))].flatMap(bearingOf);
      const name = lineName(side, index);

      model.instance(
        () => ({
          name: `the total of ${name}`,
          cells,
          explain({ knows, concludes, claim }) {
            const found = weigh(all, knows);
            const noun = model.nounOf(occupied);
            const more = counted(total - found, found > 0 ? `more ${noun}` : noun);
            const out = bearings.filter(({ used }) => concludes(not(used)));
            const isOverfilled = out.every(({ fills }) => weigh(fills, (each) => !knows(each)) > total - found);
            return isOverfilled
              ? `${name} takes only ${more}, so ${claim}`
              : `${name} must keep room for exactly ${more}, so ${claim}`;
          },
          broken: () => `${name} cannot get exactly ${counted(total, model.nounOf(occupied))}`,
        }),
        () =>
          model.propagator((search, guard) => {
            for (const literal of literals) search.watchBoth(literal);
            for (const { used } of bearings) search.watch(used);
            const isOpen = (literal: Literal): boolean => !search.isTrue(literal) && !search.isFalse(literal);
            return {
              propagate() {
                if (!search.isTrue(guard)) return;
                const room = total - weigh(all, (each) => search.isTrue(each));
                const slack = weigh(all, isOpen) - room;
                // A line that is full, or has no cell to spare, is for its own count to settle.
                if (room <= 0 || slack <= 0) return;
                const filled = [guard, ...literals.filter((each) => search.isTrue(each))];
                const emptied = [guard, ...literals.filter((each) => search.isFalse(each)).map(not)];
                for (const { used, fills, empties } of bearings) {
                  if (search.isFalse(used)) continue;
                  if (weigh(fills, isOpen) > room) search.imply(not(used), filled);
                  else if (weigh(empties, isOpen) > slack) search.imply(not(used), emptied);
                }
              },
            };
          }),
      );
    });
  }
}
