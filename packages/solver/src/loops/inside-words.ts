import { not } from "@gp/engine";
import { type Cell, cellCount, cellName, cellsBeside, type Edge, edges, type Size } from "@gp/grid";
import { inWords } from "../choices/site.js";
import { type Instance, TECHNIQUES, type View } from "../instance.js";
import type { LoopVariables } from "./variables.js";

/** The words for even crossings, where the loop runs along the grid lines: each line parts inside from outside. */
export function insideWords(size: Size, { size: lattice, joins }: LoopVariables): Instance {
  const outside = cellCount(size);
  const facesOf = (side: Edge): Cell[] => cellsBeside(size, side).map((cell) => cell ?? outside);
  const nameOf = (face: Cell): string => (face === outside ? "outside the grid" : cellName(size, face));
  const sidesThat = (holds: (literal: number) => boolean): Edge[] =>
    edges(lattice).filter((side) => holds(joins[side]) || holds(not(joins[side])));

  /** The shortest way round from one side of `gate` to the other, over sides that are cited. */
  function wayRound({ uses }: View, gate: Edge): { told: string; crossings: number } | undefined {
    const known = sidesThat(uses)
      .filter((side) => side !== gate)
      .map((side) => ({ side, faces: facesOf(side) }));
    const [goal, start] = facesOf(gate).sort((one, other) => one - other);
    const ways = new Map([[start, { through: [] as Cell[], crossings: 0 }]]);
    for (const [face, { through, crossings }] of ways) {
      for (const { side, faces } of known.filter((each) => each.faces.includes(face))) {
        const next = faces[0] + faces[1] - face;
        if (!ways.has(next))
          ways.set(next, { through: [...through, face], crossings: crossings + Number(uses(joins[side])) });
      }
    }
    const way = ways.get(goal);
    if (!way) return undefined;
    const stops = way.through.slice(1).map((face) => (face === outside ? "the outside of the grid" : nameOf(face)));
    const times =
      ["does not cross the loop", "crosses the loop once", "crosses the loop twice"][way.crossings] ??
      `crosses the loop ${way.crossings} times`;
    return {
      ...way,
      told: `the way from ${nameOf(start)}${stops.length > 0 ? ` through ${inWords(stops)}` : ""} to ${nameOf(goal)} ${times}`,
    };
  }
  const verdict = (crossings: number): string =>
    crossings % 2 === 1
      ? "One end is inside the loop and the other outside"
      : "Both ends are inside the loop or both outside";
  return {
    name: "the rule that the loop parts inside from outside",
    technique: { ...TECHNIQUES.wholeBoard, name: "inside and outside" },
    isScattered: true,
    explain(view) {
      const { concludes, claim, say } = view;
      const ways = sidesThat(concludes).flatMap((gate) => {
        const way = wayRound(view, gate);
        return way ? { ...way, shown: say([joins[gate], not(joins[gate])].filter(concludes)) } : [];
      });
      const way =
        ways.find(({ shown }) => shown === claim) ?? ways.find(({ crossings }) => crossings % 2 === 1) ?? ways[0];
      if (!way) return `the loop parts inside from outside, so ${claim}`;
      const rest = way.shown === claim ? "" : `. With the like counts elsewhere, ${claim}`;
      return `${way.told}. ${verdict(way.crossings)}, so ${way.shown}${rest}`;
    },
    broken(view) {
      for (const gate of sidesThat(view.uses)) {
        const way = wayRound(view, gate);
        const isDrawn = view.uses(joins[gate]);
        if (way && way.crossings % 2 !== Number(isDrawn))
          return `${way.told}. ${verdict(way.crossings)}, yet ${isDrawn ? "a" : "no"} line parts them`;
      }
      return "marking cells as inside or outside the loop, one after another, gives some cell both marks";
    },
  };
}
