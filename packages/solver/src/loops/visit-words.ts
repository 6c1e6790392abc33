import { type Literal, not } from "@gp/engine";
import { type Cell, connectedGroups, edgeBetween, edges } from "@gp/grid";
import { counted, type Instance, type Place, TECHNIQUES, type View } from "../instance.js";
import type { LoopVariables } from "./variables.js";

export const visitWords = ({ name, cells }: Place, crossings: readonly Literal[]): Instance => ({
  name,
  cells,
  technique: TECHNIQUES.oneRule,
  propagatesFully: true,
  explain({ knows, claim }) {
    const made = crossings.filter(knows).length;
    if (made === 2) return `the loop already crosses the border of ${name} twice, so ${claim}`;
    const left = made === 1 ? "once more, and only one opening is left" : "twice, and only two openings are left";
    return `the loop must cross the border of ${name} ${left}, so ${claim}`;
  },
  broken({ knows }) {
    const made = crossings.filter(knows).length;
    if (made > 2) return `the loop crosses the border of ${name} ${made} times, not twice`;
    const openings = counted(crossings.filter((literal) => !knows(not(literal))).length, "opening");
    return `the loop must enter and leave ${name}, whose border has ${openings}`;
  },
});

export function oneVisitWords({ size, joins, visited }: LoopVariables, region: Place): Instance {
  const isWithin = (cell: Cell): boolean => region.cells.includes(cell);
  /** A cell of the loop in each part that some marks, and whatever a step puts on the loop, cut the region into. */
  const partsOf = ({ concludes }: View, holds: (literal: Literal) => boolean): Cell[] =>
    connectedGroups(
      size,
      (cell) => isWithin(cell) && !holds(not(visited[cell])) && !concludes(visited[cell]),
      (from, to) => !holds(not(joins[edgeBetween(size, from, to)])) && !concludes(joins[edgeBetween(size, from, to)]),
    ).flatMap((part) => part.find((cell) => holds(visited[cell])) ?? []);
  function parted(view: View): string | undefined {
    const parts = [view.uses, view.knows].map((holds) => partsOf(view, holds)).find(({ length }) => length > 1);
    return parts && view.name(parts);
  }
  const once = `the loop visits ${region.name} only once`;
  return {
    name: region.name,
    cells: region.cells,
    technique: { name: "one visit", cost: 3 },
    clash: `make the loop visit ${region.name} twice`,
    explain(view) {
      const { concludes, uses, name, claim } = view;
      const pocket = region.cells.filter((cell) => concludes(not(visited[cell])));
      const start = region.cells.filter((cell) => uses(visited[cell])).slice(0, 1);
      const isLinking = edges(size).some((edge) => concludes(joins[edge]));
      const reasons = [
        ...(isLinking || pocket.length === 0
          ? [`has no other way to link ${parted(view) ?? "its cells"} inside it`]
          : []),
        ...(pocket.length > 0 ? [`cannot get from ${name(start)} to ${name(pocket, "or")} inside it`] : []),
      ];
      return `${once}, and ${reasons.join(", and ")}, so ${claim}`;
    },
    broken(view) {
      const parts = parted(view);
      const inside = `inside ${region.name}, which the loop visits only once`;
      return parts
        ? `${parts} cannot be linked ${inside}`
        : `the line would have to branch to link its cells ${inside}`;
    },
  };
}
