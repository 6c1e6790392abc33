import { type Literal, not, TRUE } from "@gp/engine";
import { type Board, type Cell, cellCount, cells, connectedGroups, type Grid, neighbours, rim } from "@gp/grid";
import type { Instance, View } from "../instance.js";
import type { Model } from "../model.js";
import { requireConnectedGraph } from "./connected.js";

/** Every group of cells whose literal is true has a cell on the `border`, which is the grid's rim unless given. */
export function requireConnectedToBorder(
  model: Model,
  board: Board,
  present: Grid<Literal>,
  border: readonly Cell[] = rim(board),
): void {
  // One more node stands for all that lies outside.
  const outside = cellCount(board);
  const isOnBorder = new Set(border);
  const adjacent = neighbours(board).map((around, cell) => (isOnBorder.has(cell) ? [...around, outside] : around));
  model.instance(
    () => borderWords(board, present, isOnBorder, model.nounOf(present)),
    () => requireConnectedGraph(model, { present: [...present, TRUE], neighbours: [...adjacent, border] }),
  );
}

function borderWords(board: Board, present: Grid<Literal>, border: ReadonlySet<Cell>, noun: string): Instance {
  function stranded({ uses, concludes, name }: View): string {
    const pockets = connectedGroups(board, (cell) => !uses(not(present[cell])) && !concludes(present[cell]));
    const shutIn = pockets.filter((pocket) => !pocket.some((cell) => border.has(cell))).flat();
    const cell = shutIn.find((each) => uses(present[each]));
    return cell === undefined ? `a ${noun}` : `the ${noun} at ${name([cell])}`;
  }
  return {
    name: `the rule that all ${noun}s reach the border`,
    isScattered: true,
    clash: `cut a ${noun} off from the border`,
    explain(view) {
      const { concludes, claim, name } = view;
      if (present.some(concludes)) return `${stranded(view)} has only one way to the border, so ${claim}`;
      const pocket = cells(board).filter((cell) => concludes(not(present[cell])));
      return `a ${noun} at ${name(pocket, "or")} could not reach the border, so ${claim}`;
    },
    broken: (view) => `${stranded(view)} cannot reach the border`,
  };
}
