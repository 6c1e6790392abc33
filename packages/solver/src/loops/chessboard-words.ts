import { not } from "@gp/engine";
import { cellName, type Grid } from "@gp/grid";
import { counted, type Instance, type Position, TECHNIQUES } from "../instance.js";
import type { LoopVariables } from "./variables.js";

export function chessboardWords({ size, visited, noun }: LoopVariables, colours: Grid<number>): Instance {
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
