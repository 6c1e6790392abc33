import { type Cell, pointOf } from "@gp/grid";
import { type Literal, type Model, type Pieces, tuned, usesOf } from "@gp/solver";
import { type Batch, usesAround } from "./batches.js";
import { requireSomeWay } from "./shares.js";
import { tally } from "./tally.js";
import { sumWords } from "./words.js";

export function requireSum(model: Model, squares: Pieces, batches: readonly Batch[], cell: Cell, sum: number): void {
  const around = batches.map((batch) => usesAround(batch, pointOf(squares.board, cell)));
  const addUp = (bySide: readonly Literal[][]): void =>
    model.sum(
      bySide.flat(),
      bySide.flatMap((literals, index) => literals.map(() => batches[index].side)),
      sum,
    );
  function placeByPlace(): void {
    const shares = batches.map(({ side, count, places }, index) => {
      const inside = new Set(around[index]);
      model.spend(places.length);
      return { side, count, inside: around[index], outside: usesOf(places).filter((used) => !inside.has(used)) };
    });
    model.instance(
      () => sumWords(squares, shares, cell, sum),
      () => {
        addUp(around);
        // A solver knows which sides can make up a number, and not only which are too long for it.
        model.pattern(() => requireSomeWay(model, shares, sum));
      },
    );
  }
  // By how many squares of each side hold the cell, what a search learns holds wherever they lie.
  tuned(model, placeByPlace, () =>
    addUp(
      batches.map(({ side, count }, index) => tally(model, around[index], Math.min(count, Math.floor(sum / side) + 1))),
    ),
  );
}
