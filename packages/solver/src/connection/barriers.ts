import { type Literal, not, TRUE } from "@gp/engine";
import { type Board, cellName, edgeBetween, edgeSlots, edgesAround, type Grid, neighbours } from "@gp/grid";
import { type Instance, TECHNIQUES, type View } from "../instance.js";
import type { Model } from "../model.js";
import { type Barrier, requireConnectedGraph } from "./connected.js";
import { connectedWords } from "./connected-words.js";

const PAST_A_BARRIER = { name: "barrier", cost: 5 };

export function connectPastBarriers(
  model: Model,
  board: Board,
  present: Grid<Literal>,
  barriers: readonly Barrier[],
): void {
  if (barriers.length === 0) return;
  const open = new Array<Literal>(edgeSlots(board)).fill(TRUE);
  const stands = barriers.map(({ cell: clue, cells, under }) => {
    const literal = model.boolean();
    under(() =>
      model.instance(
        () => ({ name: `the clue at ${cellName(board, clue)}`, technique: TECHNIQUES.evident }),
        () => model.require(literal),
      ),
    );
    for (const cell of cells) {
      for (const other of neighbours(board)[cell].filter((each) => each > cell && cells.includes(each))) {
        const edge = edgeBetween(board, cell, other);
        open[edge] = model.and([open[edge], not(literal)]);
      }
    }
    return literal;
  });
  const graph = { present, neighbours: neighbours(board), links: { around: edgesAround(board), open } };
  const describe = (): Instance => {
    const noun = model.nounOf(present);
    const plain = connectedWords(graph, noun);
    function cited({ uses, name }: View): string {
      const clues = barriers.flatMap(({ cell }, index) => (uses(stands[index]) ? cell : []));
      const allow = clues.length > 1 ? `clues at ${name(clues)} allow` : `clue at ${name(clues)} allows`;
      return clues.length > 0 ? `the ${allow} no two ${noun}s side by side. That means ` : "";
    }
    return {
      ...plain,
      technique: PAST_A_BARRIER,
      explain: (view) => `${cited(view)}${plain.explain?.(view)}`,
      broken: (view) => `${cited(view)}${plain.broken?.(view)}`,
    };
  };
  model.instance(describe, () => requireConnectedGraph(model, graph));
}
