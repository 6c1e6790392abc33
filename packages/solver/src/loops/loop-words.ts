import { type Literal, not } from "@gp/engine";
import { type Cell, cellName, cellsWhere, connectedGroups, edgeBetween, edgeEnds, edges, nameCells } from "@gp/grid";
import { type Instance, TECHNIQUES, type View } from "../instance.js";
import type { LoopVariables } from "./variables.js";

export const spareSidesWords = (): Instance => ({
  name: "the rule that lines do not branch",
  technique: TECHNIQUES.evident,
  broken: () => "the line would branch",
});

/** Where a hint about a node points. Nodes that are not cells leave that to the marks. */
export const placeOf = ({ noun }: LoopVariables, cell: Cell): Cell[] | undefined =>
  noun === "cell" ? [cell] : undefined;

/** The words for the two sides that a line needs in a cell. */
export function throughWords(loop: LoopVariables, cell: Cell, line = "loop"): Instance {
  const here = cellName(loop.size, cell);
  const sides = loop.sides(cell);
  const ways = loop.noun === "cell" ? "sides" : "ways";
  return {
    name: `the way through ${here}`,
    cells: placeOf(loop, cell),
    technique: TECHNIQUES.glance,
    runsOn: true,
    clash: `leave the ${line} no way through ${here}`,
    explain({ knows, claim }) {
      if (sides.some(knows)) return `the line at ${here} has only one way on, so ${claim}`;
      if (knows(loop.visits(cell))) return `${here} is on the ${line} and has only two open ${ways}, so ${claim}`;
      const rest = claim.startsWith(`${here} `) && !claim.includes(" and ") ? `it${claim.slice(here.length)}` : claim;
      return `${here} is ${sides.every((side) => knows(not(side))) ? "shut in" : "a dead end"}, so ${rest}`;
    },
    broken({ knows }) {
      if (sides.filter(knows).length > 2) return `the line branches at ${here}`;
      return sides.some(knows) ? `the line at ${here} has no way on` : `the ${line} has no way through ${here}`;
    },
  };
}

export const someLoopWords = ({ noun }: LoopVariables): Instance => ({
  name: "the rule that there is a loop",
  isScattered: true,
  explain: ({ claim }) => `there must be a loop, and no other ${noun} is left for it, so ${claim}`,
  broken: () => `no ${noun} is left for the loop`,
});

/** The words for an edge that would close a line. `fault` says what is wrong with that, and `whenClosed` once it has. */
export function closingWords({ size, visited, joins }: LoopVariables, fault: string, whenClosed: string): Instance {
  return {
    name: "the rule that there is only one line",
    technique: { name: "no early loop", cost: 2 },
    isScattered: true,
    clash: fault,
    explain({ concludes, claim }) {
      if (visited.some((literal) => concludes(not(literal)))) return `the loop is closed, so ${claim}`;
      const closing = edges(size).filter((edge) => concludes(not(joins[edge])));
      if (closing.length === 0) return undefined;
      const [one, other] = edgeEnds(size, closing[0]).map((cell) => cellName(size, cell));
      return `joining ${one} to ${other} would ${fault}, so ${closing.length > 1 ? claim : "they are not joined"}`;
    },
    broken({ uses }) {
      const closed = edges(size).flatMap((edge) => (uses(joins[edge]) ? edgeEnds(size, edge) : []));
      const corner = closed.find((cell) => closed.indexOf(cell) !== closed.lastIndexOf(cell));
      return `the line${corner === undefined ? "" : ` through ${cellName(size, corner)}`} closes into a loop${whenClosed}`;
    },
  };
}

export const earlyLoopWords = (loop: LoopVariables): Instance => ({
  ...closingWords(loop, "close the loop too early", " that leaves other parts out"),
  name: "the rule that there is only one loop",
});

/** The words for a line that must be all of one piece. */
export function onePieceWords({ size, visited, joins }: LoopVariables, line: string): Instance {
  /** The smallest piece that what is cited would cut off. */
  function cutOff({ uses, concludes }: View): string {
    const [near, far] = connectedGroups(
      size,
      (cell) => !uses(not(visited[cell])) && !concludes(visited[cell]),
      (one, other) => !uses(not(joins[edgeBetween(size, one, other)])),
    )
      .sort((one, other) => one.length - other.length)
      .flatMap((part) => part.find((cell) => uses(visited[cell])) ?? []);
    return far === undefined ? `one part of the ${line}` : `the part of the ${line} at ${cellName(size, near)}`;
  }
  return {
    name: `the rule that the ${line} is in one piece`,
    clash: `cut the ${line} in two`,
    isScattered: true,
    explain(view) {
      const { claim, concludes } = view;
      if (visited.some(concludes)) return `${cutOff(view)} has only one way to reach the rest, so ${claim}`;
      const pocket = cellsWhere(visited, (literal) => concludes(not(literal)));
      return `the ${line} cannot reach ${nameCells(size, pocket, "or") || "a part that is cut off from it"}, so ${claim}`;
    },
    broken: (view) => `${cutOff(view)} is cut off from the rest`,
  };
}

export function passingWords(path: LoopVariables, cell: Cell, isEnd: Literal): Instance {
  const here = cellName(path.size, cell);
  const through = throughWords(path, cell, "path");
  return {
    ...through,
    explain(view) {
      const { knows, claim } = view;
      if (knows(not(isEnd))) return through.explain?.(view);
      if (knows(isEnd)) return `the end of the path at ${here} has only one way out, so ${claim}`;
      return `the path cannot pass through ${here}, so ${claim}`;
    },
    broken: (view) => (view.knows(isEnd) ? `the end of the path at ${here} has no way out` : through.broken?.(view)),
  };
}
