import { not } from "@gp/engine";
import { type Cell, connectedGroups, type Edge, edgeBetween, edgeEnds, edges, nameCells } from "@gp/grid";
import { counted, type Instance, TECHNIQUES, type View } from "../instance.js";
import type { LoopVariables } from "./variables.js";

interface Area {
  readonly cells: readonly Cell[];
  readonly crossings: number;
}

export function crossingWords({ size, joins }: LoopVariables): Instance {
  /** The smallest area that the cited marks fence in, and that has either the `gate` or an odd number of crossings. */
  function fenced({ uses }: View, gate?: Edge): Area | undefined {
    const isFence = (edge: Edge): boolean => edge === gate || uses(joins[edge]) || uses(not(joins[edge]));
    const crossed = (area: readonly Cell[], edge: Edge): boolean =>
      edgeEnds(size, edge).filter((cell) => area.includes(cell)).length === 1;
    const drawn = edges(size).filter((edge) => uses(joins[edge]));
    const crossingsOf = (area: readonly Cell[]): number => drawn.filter((edge) => crossed(area, edge)).length;
    const area = connectedGroups(
      size,
      () => true,
      (one, other) => !isFence(edgeBetween(size, one, other)),
    )
      .sort((one, other) => one.length - other.length)
      .find((each) => (gate === undefined ? crossingsOf(each) % 2 === 1 : crossed(each, gate)));
    return area && { cells: area, crossings: crossingsOf(area) };
  }
  const tally = ({ cells, crossings }: Area): string =>
    `the area of ${nameCells(size, cells)} has ${counted(crossings, "line")} leading into it`;
  const rule = "the loop leaves an area as often as it enters";
  return {
    name: "the rule that a loop leaves where it enters",
    technique: { ...TECHNIQUES.wholeBoard, name: "entries and exits" },
    isScattered: true,
    explain(view) {
      const gates = edges(size).filter((edge) => view.concludes(joins[edge]) || view.concludes(not(joins[edge])));
      const gate = gates.find((edge) => fenced(view, edge));
      const area = gate === undefined ? undefined : fenced(view, gate);
      if (gate === undefined || !area) return `${rule}, so ${view.claim}`;
      if (area.cells.length === 1 && area.crossings < 2) {
        const here = nameCells(size, area.cells);
        return `${area.crossings === 0 ? `${here} is a dead end` : `the line at ${here} has only one way on`}, so ${view.claim}`;
      }
      const ends = nameCells(size, edgeEnds(size, gate));
      return `${tally(area)}, and its only other opening is between ${ends}. As ${rule}, ${view.claim}`;
    },
    broken(view) {
      const area = fenced(view);
      if (area?.cells.length === 1) return `the line at ${nameCells(size, area.cells)} has no way on`;
      if (!area) return "the lines that it takes to leave each area as often as the loop enters would branch";
      return `${tally(area)} and no other opening, though ${rule}`;
    },
  };
}
