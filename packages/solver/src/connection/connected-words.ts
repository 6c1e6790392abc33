import { type Literal, not } from "@gp/engine";
import { type Board, type Cell, cells, cellsWhere, connectedGroups, type Grid, neighbours } from "@gp/grid";
import { withArticle } from "../choices/site.js";
import type { Instance, View } from "../instance.js";

interface Cells {
  readonly present: readonly Literal[];
  readonly neighbours: readonly (readonly Cell[])[];
  readonly links?: { readonly around: readonly (readonly number[])[]; readonly open: readonly Literal[] } | undefined;
}

/** The words for cells, called `noun`, that must form one group. */
export function connectedWords({ present, neighbours, links }: Cells, noun: string): Instance {
  /** The parts that what is cited cuts the board into, the smallest first. Only those with a cell that is `wanted`. */
  function partsOf({ uses, concludes }: View, wanted: (cell: Cell) => boolean): Cell[][] {
    const isOpen = present.map((literal) => !uses(not(literal)) && !concludes(literal));
    const parts: Cell[][] = [];
    present.forEach((_, start) => {
      if (!isOpen[start] || !wanted(start)) return;
      const part = [start];
      isOpen[start] = false;
      for (const cell of part) {
        neighbours[cell].forEach((next, place) => {
          if (!isOpen[next] || (links && uses(not(links.open[links.around[cell][place]])))) return;
          isOpen[next] = false;
          part.push(next);
        });
      }
      parts.push(part);
    });
    return parts.sort((one, other) => one.length - other.length);
  }
  const cutOff = (view: View): string | undefined => {
    const [near, far] = partsOf(view, (cell) => view.uses(present[cell]));
    if (!far) return undefined;
    const isAlone = !neighbours[near[0]].some((cell) => near.includes(cell) && view.knows(present[cell]));
    return `the ${isAlone ? noun : `group of ${noun}s`} at ${view.name([near[0]])}`;
  };
  return {
    name: `the rule that all ${noun}s connect`,
    isScattered: true,
    clash: `cut some ${noun}s off from the others`,
    explain(view) {
      const { claim, concludes } = view;
      if (present.some(concludes))
        return `${cutOff(view) ?? withArticle(noun)} has only one way out to the others, so ${claim}`;
      const pocket = present.flatMap((literal, cell) => (concludes(not(literal)) ? cell : []));
      return `${withArticle(noun)} at ${view.name(pocket, "or")} would be cut off from the others, so ${claim}`;
    },
    broken: (view) => `${cutOff(view) ?? withArticle(noun)} is cut off from the others`,
  };
}

export function borderWords(board: Board, present: Grid<Literal>, border: ReadonlySet<Cell>, noun: string): Instance {
  function stranded({ uses, concludes, name }: View): string {
    const pockets = connectedGroups(board, (cell) => !uses(not(present[cell])) && !concludes(present[cell]));
    const shutIn = pockets.filter((pocket) => !pocket.some((cell) => border.has(cell))).flat();
    const cell = shutIn.find((each) => uses(present[each]));
    return cell === undefined ? withArticle(noun) : `the ${noun} at ${name([cell])}`;
  }
  return {
    name: `the rule that all ${noun}s reach the border`,
    isScattered: true,
    clash: `cut ${withArticle(noun)} off from the border`,
    explain(view) {
      const { concludes, claim, name } = view;
      if (present.some(concludes)) return `${stranded(view)} has only one way to the border, so ${claim}`;
      const pocket = cells(board).filter((cell) => concludes(not(present[cell])));
      return `${withArticle(noun)} at ${name(pocket, "or")} could not reach the border, so ${claim}`;
    },
    broken: (view) => `${stranded(view)} cannot reach the border`,
  };
}

export function wallWords(board: Board, shaded: Grid<Literal>, clear: Grid<Literal>): Instance {
  const plain = connectedWords({ present: clear, neighbours: neighbours(board) }, "unshaded cell");
  const wallIn = ({ uses }: View): Cell[] => cellsWhere(shaded, uses);
  const harm = "cuts the unshaded cells in two";
  return {
    ...plain,
    explain(view) {
      const [wall, gaps] = [wallIn(view), cellsWhere(clear, view.concludes)];
      if (wall.length === 0 || gaps.length !== 1) return plain.explain?.(view);
      return `with ${view.name(wall)}, a shaded cell at ${view.name(gaps)} would make a wall that ${harm}, so ${view.claim}`;
    },
    broken: (view) => `the wall of shaded cells at ${view.name(wallIn(view))} ${harm}`,
  };
}
