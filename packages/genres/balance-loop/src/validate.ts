import { checkOneLoop, type Violation } from "@gp/genre/rules";
import { type Cell, cellName, exitsOf, follow, isOnLoop, type Loop, type Size } from "@gp/grid";
import { type BalanceLoop, nameOfClue } from "./parse.js";

export function* validate(puzzle: BalanceLoop, loop: Loop): Iterable<Violation> {
  yield* checkOneLoop(puzzle, loop);
  for (let cell = 0; cell < loop.length; cell++) {
    const clue = puzzle.grid[cell];
    if (!clue) continue;
    const name = (): string => `${nameOfClue(clue)} at ${cellName(puzzle, cell)}`;
    if (!isOnLoop(loop[cell])) {
      yield { rule: "clue-on-loop", message: `The loop misses the ${name()}.`, cells: [cell] };
      continue;
    }
    const [one, other] = armsOf(puzzle, loop, cell);
    const breach = (rule: string, fault: string): Violation => ({
      rule,
      message: `The ${name()} has arms of ${one.length} and ${other.length}, which ${fault}.`,
      cells: [cell, ...one, ...other],
    });
    if (clue.colour === "W" && one.length !== other.length) yield breach("white-square", "should be equal");
    if (clue.colour === "B" && one.length === other.length) yield breach("black-circle", "should differ");
    if (clue.sum !== null && one.length + other.length !== clue.sum)
      yield breach("arm-sum", `should add up to ${clue.sum}`);
  }
}

/** The cells of each arm, up to and with its turn. */
function armsOf(size: Size, loop: Loop, cell: Cell): Cell[][] {
  return exitsOf(loop[cell]).map((exit) => {
    const arm: Cell[] = [];
    for (let next = follow(size, loop, cell, exit); next !== undefined; next = follow(size, loop, next, exit))
      arm.push(next);
    return arm;
  });
}

export const cluesOf = (puzzle: BalanceLoop, loop: Loop): Pick<BalanceLoop, "grid"> => ({
  grid: loop.map((piece, cell) => {
    if (!isOnLoop(piece)) return null;
    const [one, other] = armsOf(puzzle, loop, cell);
    return { colour: one.length === other.length ? "W" : "B", sum: one.length + other.length };
  }),
});
