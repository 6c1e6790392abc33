import { type Cell, cellName, DIRECTIONS, type Direction, isVertical, opposite, step } from "@gp/grid";
import { type Instance, type Literal, type Model, not } from "@gp/solver";
import type { Circle, Masyu } from "./parse.js";
import type { MasyuVariables } from "./solve.js";
import { alongAxis } from "./words.js";

const RULES = { W: "white-circle", B: "black-circle" };

/** The classic patterns: circles that, by how they stand, keep the loop from leaving one of them in some direction. */
export function teach(model: Model, { loop }: MasyuVariables, puzzle: Masyu): void {
  const at = (cell: Cell | undefined, circle: Circle): cell is Cell =>
    cell !== undefined && puzzle.grid[cell] === circle;
  const names = (...cells: Cell[]): string => cells.map((cell) => cellName(puzzle, cell)).join(" and ");

  function pattern(
    technique: string,
    circles: readonly Cell[],
    reason: string,
    state: () => void,
    own?: Partial<Instance>,
  ): void {
    const [circle, ...others] = circles;
    const words: Instance = {
      name: `the ${technique} at ${cellName(puzzle, circle)}`,
      cells: circles,
      technique: { name: technique, cost: 3 },
      explain: ({ claim }) => `${reason}, so ${claim}`,
      broken: () =>
        `${reason}, and there is no room for ${puzzle.grid[circle] === "W" ? "lines across them" : "an arm the other way"}`,
      ...own,
    };
    const nested = (cells: readonly Cell[]): void => {
      if (cells.length === 0) model.instance(() => words, state);
      else
        model.clue("grid", cells[0], () =>
          model.rule(RULES[puzzle.grid[cells[0]] ?? "W"], () => nested(cells.slice(1))),
        );
    };
    model.rule("unbroken", () => nested([circle, ...others]));
  }
  const arm = (cell: Cell, direction: Direction): Literal[] => [
    loop.exits(cell, direction),
    loop.exits(cell, direction, 1),
  ];
  const leaveAwayFrom = (cell: Cell, direction: Direction) => (): void => {
    for (const literal of [not(loop.exits(cell, direction)), ...arm(cell, opposite(direction))]) model.require(literal);
  };

  puzzle.grid.forEach((circle, cell) => {
    for (const direction of circle ? DIRECTIONS : []) {
      const [next, second, third] = [1, 2, 3].map((distance) => step(puzzle, cell, direction, distance));
      const across = DIRECTIONS.filter((each) => isVertical(each) !== isVertical(direction));
      const isForward = direction === "right" || direction === "down";
      const cross = (cells: readonly Cell[]) => (): void => {
        for (const white of cells) for (const side of across) model.require(loop.exits(white, side));
      };
      if (circle === "W") {
        if (isForward && at(next, "W") && at(second, "W")) {
          const reason = `a line along the three white circles from ${names(cell)} to ${names(second)} would not turn next to the middle one`;
          pattern("three white circles in a row", [cell, next, second], reason, cross([cell, next, second]));
        } else if (at(next, "W")) {
          const reason = `a line already points ${alongAxis(direction)} at the white circles at ${names(cell, next)}, and could not pass along both, as it would not turn next to ${names(cell)}`;
          const behind = loop.exits(cell, opposite(direction), 1);
          const along = `the loop must pass along the white circles at ${names(cell, next)}, and turn next to each`;
          pattern(
            "line pointing at two white circles",
            [cell, next],
            reason,
            () => model.when(behind, cross([cell, next])),
            {
              explain: ({ knows, claim }) => `${knows(behind) ? reason : along}, so ${claim}`,
            },
          );
        }
        continue;
      }
      if (isForward && at(next, "B")) {
        const reason = `the black circles at ${names(cell, next)} cannot be joined, as the loop turns in both`;
        pattern("two black circles side by side", [cell, next], reason, () => {
          leaveAwayFrom(cell, direction)();
          leaveAwayFrom(next, opposite(direction))();
        });
      }
      if (at(second, "W") && at(third, "W")) {
        const reason = `an arm going ${direction} from the black circle at ${names(cell)} would run on through the white circles at ${names(second, third)}, with no turn next to the first`;
        pattern("black circle facing two white circles", [cell, second, third], reason, leaveAwayFrom(cell, direction));
      }
      const [one, other] = across.map((side) => (next === undefined ? undefined : step(puzzle, next, side)));
      if (at(one, "W") && at(other, "W")) {
        const reason = `an arm going ${direction} from the black circle at ${names(cell)} would run between the white circles at ${names(one, other)}, whose lines would then run beside it and leave the black circle's other arm no room`;
        pattern("black circle between two white corners", [cell, one, other], reason, leaveAwayFrom(cell, direction));
      }
    }
  });
}
