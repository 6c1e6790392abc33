import { type Literal, not, TRUE } from "@gp/engine";
import { type Cell, type Grid, nameCells, type Size } from "@gp/grid";
import { type Instance, type Position, TECHNIQUES } from "../instance.js";
import type { Model } from "../model.js";
import type { ShadingClue } from "./ways.js";

const MOST_WAYS_LISTED = 4;
const MOST_WAYS_AT_A_GLANCE = 12;

/** States a clue by a notion for each of its ways. `literals` are those of its cells. */
export function listWays(
  model: Model,
  size: Size,
  shaded: Grid<Literal>,
  clue: ShadingClue,
  literals: readonly Literal[],
): void {
  const spelt = (pattern: number): Literal[] =>
    literals.map((literal, place) => (pattern & (1 << place) ? literal : not(literal)));
  const patterns = clue.patterns.filter((pattern) => !spelt(pattern).some((literal) => model.rulesOut(literal)));
  const ways = patterns.map((pattern) => model.and(spelt(pattern)));
  const cellsOf = (way: number): Cell[] =>
    clue.cells.flatMap((cell, place) => (patterns[way] & (1 << place) ? (cell ?? []) : []));
  model.notions(ways, (way) => {
    const cells = cellsOf(way);
    const shading = cells.length > 0 ? `just ${nameCells(size, cells)}` : "nothing";
    const name = clue.name();
    return {
      cells,
      holds: `${name} shades ${shading}`,
      fails: `${name} cannot shade ${shading}`,
      among: `ways round ${name}`,
    };
  });
  const left = ({ knows }: Position): number[] => [...ways.keys()].filter((way) => !knows(not(ways[way])));
  const describe = (): Instance => ({
    name: clue.name(),
    cells: clue.cells.filter((cell) => cell !== undefined),
    technique(position) {
      const { length } = left(position);
      return length <= 1
        ? TECHNIQUES.oneRule
        : length <= MOST_WAYS_AT_A_GLANCE
          ? TECHNIQUES.cases
          : TECHNIQUES.manyCases;
    },
    explain(view) {
      const open = left(view);
      if (open.length <= 1 && !literals.some(view.concludes))
        return `${clue.name()} ${literals.some(view.knows) ? "has all its" : "allows no"} ${model.nounOf(shaded)}s, so ${view.claim}`;
      if (open.length <= 1) return `there is only one way left to meet ${clue.name()}, so ${view.claim}`;
      const stillOpen = (way: number): Cell[] => cellsOf(way).filter((cell) => !view.knows(shaded[cell]));
      const listing =
        open.length > MOST_WAYS_LISTED
          ? ""
          : ` (shade ${open.map((way) => nameCells(size, stillOpen(way)) || "no more").join("; or ")})`;
      return `there are ${open.length} ways left to meet ${clue.name()}${listing}. In ${open.length === 2 ? "both" : "all of them"}, ${view.claim}`;
    },
    broken({ uses, say }) {
      const marks = literals
        .flatMap((literal) => [literal, not(literal)])
        .filter((each) => each !== TRUE && uses(each));
      return `there is no way to meet ${clue.name()}${marks.length > 0 ? ` with ${say(marks).replace(/ (is|are) /g, " ")}` : ""}`;
    },
  });
  model.instance(describe, () => {
    model.requireAny(ways);
    literals.forEach((literal, place) => {
      const waysWith = (bit: number): Literal[] => ways.filter((_, way) => ((patterns[way] >> place) & 1) === bit);
      model.impliesAny(literal, waysWith(1));
      model.impliesAny(not(literal), waysWith(0));
    });
  });
}
