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
  const groupAt = (view: View, cell: Cell): string => {
    const isAlone = !neighbours[cell].some((other) => view.knows(present[other]));
    return `the ${isAlone ? noun : `group of ${noun}s`} at ${view.name([cell])}`;
  };
  const sidesOf = (view: View): Cell[][] => partsOf(view, (cell) => view.uses(present[cell]));
  /** The known cell of a part that is fewest steps from the gaps, and whether it is next to one. */
  function nearest(view: View, part: readonly Cell[], gaps: readonly Cell[]): { cell: Cell; isBeside: boolean } {
    const within = new Set(part);
    const reached = new Set(gaps);
    for (const cell of reached) {
      const next = neighbours[cell].filter((other) => within.has(other));
      const known = next.find((other) => view.knows(present[other]));
      if (known !== undefined) return { cell: known, isBeside: gaps.includes(cell) };
      for (const other of next) reached.add(other);
    }
    return { cell: part[0], isBeside: false };
  }
  /** Whether a known group has open cells round it other than the gaps. */
  function hasRoom(view: View, start: Cell): boolean {
    const group = new Set([start]);
    for (const cell of group) for (const next of neighbours[cell]) if (view.knows(present[next])) group.add(next);
    const isOpen = (cell: Cell): boolean =>
      !group.has(cell) && !view.knows(not(present[cell])) && !view.concludes(present[cell]);
    return [...group].some((cell) => neighbours[cell].some(isOpen));
  }
  function passage(view: View, gaps: readonly Cell[]): string {
    const [near, far] = sidesOf(view).map((part) => nearest(view, part, gaps));
    if (!far) return `${withArticle(noun)} has only one way out to the others`;
    const stuck = [near, far].find(({ cell, isBeside }) => isBeside && !hasRoom(view, cell));
    if (stuck) return `${groupAt(view, stuck.cell)} has only one way out to the others`;
    return `every way from ${groupAt(view, near.cell)} to the one at ${view.name([far.cell])} leads through ${view.name(gaps)}`;
  }
  return {
    name: `the rule that all ${noun}s connect`,
    isScattered: true,
    clash: `cut some ${noun}s off from the others`,
    explain(view) {
      const { claim, concludes } = view;
      const gaps = cellsWhere(present, concludes);
      const pocket = cellsWhere(present, (literal) => concludes(not(literal)));
      const known = cellsWhere(present, view.knows);
      const rest = known.length === 1 ? `the one at ${view.name(known)}` : "the others";
      const reasons = [
        ...(gaps.length > 0 ? [passage(view, gaps)] : []),
        ...(pocket.length > 0
          ? [`${withArticle(noun)} at ${view.name(pocket, "or")} would be cut off from ${rest}`]
          : []),
      ];
      return `${reasons.join(", and ") || `the ${noun}s have no other way to connect`}, so ${claim}`;
    },
    broken(view) {
      const [near, far] = sidesOf(view);
      return `${far ? groupAt(view, near[0]) : withArticle(noun)} is cut off from the others`;
    },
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
