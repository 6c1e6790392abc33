import { not } from "@gp/engine";
import { type Board, cellName, connectedGroups, distancesFrom, edgeEnds, edges, type Grid, perSize } from "@gp/grid";
import { counted, type Instance, type Position, TECHNIQUES } from "../instance.js";
import type { Model } from "../model.js";
import type { LoopVariables } from "./variables.js";

/** 1 for a light cell and -1 for a dark one. Empty where neighbours cannot all differ, as with hexagons. */
const coloursOf = perSize((board: Board): Grid<number> => {
  const firsts = connectedGroups(board, () => true).map(([first]) => first);
  const colours = distancesFrom(board, firsts).map((distance) => (distance % 2 ? -1 : 1));
  const alternates = edges(board)
    .map((edge) => edgeEnds(board, edge))
    .every(([one, other]) => colours[one] !== colours[other]);
  return alternates ? colours : [];
});

/**
 * A loop visits as many dark cells of a chessboard as light ones. That follows from `requireUnbroken`, but clause
 * learning cannot count its way there, so a loop that fills most of the board is told. It states nothing on a board
 * that has no such colouring.
 */
export function requireBalancedColours(model: Model, loop: LoopVariables): void {
  const colours = coloursOf(loop.size);
  if (colours.length === 0) return;
  model.instance(
    () => chessboardWords(loop, colours),
    () => model.sum(loop.visited, colours, 0),
  );
}

function chessboardWords({ size, visited, noun }: LoopVariables, colours: Grid<number>): Instance {
  const opening = `on a chessboard with ${cellName(size, 0)} light, the loop takes as many light ${noun}s as dark ones`;
  /** The colour that the loop is sure of the most, beyond what the other has room for. */
  function tally({ knows }: Position): string {
    const [ahead] = [1, -1]
      .map((colour) => ({
        names: colour > 0 ? ["light", "dark"] : ["dark", "light"],
        taken: visited.filter((literal, cell) => colours[cell] === colour && knows(literal)).length,
        room: visited.filter((literal, cell) => colours[cell] !== colour && !knows(not(literal))).length,
      }))
      .sort((one, other) => other.taken - other.room - (one.taken - one.room));
    const { names, taken, room } = ahead;
    return `has ${counted(taken, `${names[0]} ${noun}`)} and room for only ${counted(room, `${names[1]} one`)}`;
  }
  return {
    name: "the colours of a chessboard",
    technique: { ...TECHNIQUES.wholeBoard, name: "chessboard" },
    explain: (view) => `${opening}. It ${tally(view)}, so ${view.claim}`,
    broken: (view) => `${opening}, yet it ${tally(view)}`,
  };
}
