import { columnOf, columnsOf, type Line, rowOf, rowsOf } from "@gp/grid";
import { FALSE, type Literal, type Model, not, type SeededRegions } from "@gp/solver";
import type { Countries } from "./parse.js";

/**
 * A region enters every row and column between its letter and any of its cells, and a line whose numbers take most of
 * it has room for few others. A search that is not told so tries every way to squeeze them through.
 */
export function limitCrowding(model: Model, puzzle: Countries, { owners, seeds }: SeededRegions): void {
  const axes = [
    { lines: rowsOf(puzzle), lineOf: rowOf, counts: [puzzle.left, puzzle.right] },
    { lines: columnsOf(puzzle), lineOf: columnOf, counts: [puzzle.top, puzzle.bottom] },
  ];
  const heldIn = (line: Line, owner: number): Literal[] => line.map((cell) => owners[cell].is(owner));
  /** By axis, owner and line. */
  const entries = axes.map(({ lines, lineOf }) =>
    seeds.cells.map(([seed], owner) => {
      const enters = lines.map((line) => model.or(heldIn(line, owner)));
      for (let line = 0; line < lines.length; line++)
        model.implies(enters[line], enters[line + Math.sign(lineOf(puzzle, seed) - line)]);
      return enters;
    }),
  );

  axes.forEach(({ lines, counts }, axis) => {
    lines.forEach((line, index) => {
      const [near, far] = counts.map((side) => side[index] ?? 0);
      if (near + far === 0) return;
      // Two like numbers may count the same cells.
      const [regions, taken] = near && far && near !== far ? [2, near + far] : [1, Math.max(near, far)];
      const spare = line.length - taken;
      const entering = entries[axis].map((enters) => enters[index]);
      model.count(entering, { max: regions + spare });

      entries[1 - axis].forEach((across, owner) => {
        const held = heldIn(line, owner);
        const isCounted = [near, far].map((count, isFar) => {
          if (count === 0) return FALSE;
          const [fromEnd, reached] = isFar ? [held.toReversed(), across.toReversed()] : [held, across];
          const [end] = fromEnd;
          model.implies(end, reached[count - 1] ?? FALSE);
          model.tryFirst(not(end), 1);
          if (index === 0 || index === lines.length - 1) {
            // On the rim the end's region goes on past these cells, so it shuts in any other that has one.
            for (const outside of [across[0], across[line.length - 1], entries[axis][owner][lines.length - 1 - index]])
              for (const within of fromEnd.slice(1, count)) model.forbid(within, outside, not(end));
          }
          return end;
        });
        model.when(not(model.or(isCounted)), () => model.count(held, { max: spare }));
      });
    });
  });
}
