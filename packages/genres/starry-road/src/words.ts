import { connectedGroups, edgeBetween } from "@gp/grid";
import {
  counted,
  type Instance,
  type Literal,
  type LoopVariables,
  not,
  type Place,
  TECHNIQUES,
  type View,
} from "@gp/solver";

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
  /** Two cells of the loop that the cited marks, and the cells that a step puts on the loop, keep apart. */
  function parted({ uses, concludes, name }: View): string {
    const [one, other] = connectedGroups(
      size,
      (cell) => region.cells.includes(cell) && !uses(not(visited[cell])) && !concludes(visited[cell]),
      (from, to) => !uses(not(joins[edgeBetween(size, from, to)])),
    ).flatMap((part) => part.find((cell) => uses(visited[cell])) ?? []);
    return other === undefined ? "its cells" : name([one, other]);
  }
  const once = `the loop visits ${region.name} only once`;
  return {
    name: region.name,
    cells: region.cells,
    technique: { name: "one visit", cost: 3 },
    explain(view) {
      const { concludes, uses, name, claim } = view;
      const cuts = region.cells.filter((cell) => concludes(visited[cell]));
      if (cuts.length > 0)
        return `${once}, and can link ${parted(view)} inside it only through ${name(cuts)}, so ${claim}`;
      const pocket = region.cells.filter((cell) => concludes(not(visited[cell])));
      const start = region.cells.filter((cell) => uses(visited[cell])).slice(0, 1);
      return `${once}, and cannot get from ${name(start)} to ${name(pocket, "or")} inside it, so ${claim}`;
    },
    broken: (view) => `${parted(view)} cannot be linked inside ${region.name}, which the loop visits only once`,
  };
}
