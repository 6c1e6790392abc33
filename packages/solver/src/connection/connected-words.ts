import { type Literal, not } from "@gp/engine";
import type { Cell } from "@gp/grid";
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
        return `${cutOff(view) ?? `a ${noun}`} has only one way out to the others, so ${claim}`;
      const pocket = present.flatMap((literal, cell) => (concludes(not(literal)) ? cell : []));
      return `a ${noun} at ${view.name(pocket, "or")} would be cut off from the others, so ${claim}`;
    },
    broken: (view) => `${cutOff(view) ?? `a ${noun}`} is cut off from the others`,
  };
}
