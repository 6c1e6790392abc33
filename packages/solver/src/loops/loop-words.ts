import { not } from "@gp/engine";
import { type Cell, cellName, edgeEnd, edgeStart, edgesAround } from "@gp/grid";
import { type Instance, TECHNIQUES } from "../instance.js";
import type { Lines } from "./early-loops.js";

export const SPARE_SIDES: Instance = { name: "the rule that lines do not branch", technique: TECHNIQUES.evident };

/** The words for the two sides that the loop needs in a cell. */
export function throughWords({ size, visited, joins }: Lines, cell: Cell): Instance {
  const here = cellName(size, cell);
  const sides = edgesAround(size)[cell].map((edge) => joins[edge]);
  return {
    name: `the way through ${here}`,
    cells: [cell],
    technique: TECHNIQUES.glance,
    explain({ knows, claim }) {
      if (sides.some(knows)) return `the line at ${here} has only one way on, so ${claim}`;
      if (knows(visited[cell])) return `${here} is on the loop and has only two open sides, so ${claim}`;
      return `${here} is ${sides.every((side) => knows(not(side))) ? "shut in" : "a dead end"}, so ${claim}`;
    },
    broken({ knows }) {
      if (sides.filter(knows).length > 2) return `the line branches at ${here}`;
      return sides.some(knows) ? `the line at ${here} has no way on` : `the loop has no way through ${here}`;
    },
  };
}

export function earlyLoopWords({ size, visited, joins }: Lines): Instance {
  const endsOf = (edge: number): Cell[] => [edgeStart(edge), edgeEnd(size, edge)];
  return {
    name: "the rule that there is only one loop",
    technique: { name: "no early loop", cost: 2 },
    isScattered: true,
    explain({ concludes, claim, name }) {
      if (visited.some((literal) => concludes(not(literal)))) return `the loop is closed, so ${claim}`;
      const closing = [...joins.keys()].filter((edge) => concludes(not(joins[edge])));
      const [one, other] = endsOf(closing[0]).map((cell) => name([cell]));
      return `joining ${one} to ${other} would close the loop too early, so ${closing.length > 1 ? claim : "they are not joined"}`;
    },
    broken({ uses, name }) {
      const closed = [...joins.keys()].filter((edge) => uses(joins[edge])).flatMap(endsOf);
      const corner = closed.find((cell) => closed.indexOf(cell) !== closed.lastIndexOf(cell));
      return `the line${corner === undefined ? "" : ` through ${name([corner])}`} closes into a loop that leaves other parts out`;
    },
  };
}
