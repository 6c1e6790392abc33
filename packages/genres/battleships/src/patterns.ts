import { FALSE, type Model, requireRemainder, TECHNIQUES, teachCrowdedLines, teachLongPieces } from "@gp/solver";
import { piecesOf } from "./fleet.js";
import type { Battleships } from "./parse.js";
import { lackOfRoom, sumOver } from "./room.js";
import type { BattleshipsVariables } from "./solve.js";

export function teach(model: Model, variables: BattleshipsVariables, puzzle: Battleships): void {
  const { ships } = variables;
  weighFleet(model, variables, puzzle);
  model.rule("line-count", () =>
    model.rule("no-touching", () =>
      model.rule("fleet", () => {
        teachCrowdedLines(model, puzzle, ships, "sea");
        if (puzzle.fleet.every((ship) => typeof ship === "number")) teachLongPieces(model, puzzle, ships);
      }),
    ),
  );
}

/** What follows from the size of the whole fleet. */
export function weighFleet(model: Model, { occupied }: BattleshipsVariables, puzzle: Battleships): void {
  const pieces = sumOver(puzzle.fleet, piecesOf);
  const lack = lackOfRoom(puzzle, puzzle.fleet);
  model.rule("fleet", () => {
    model.rule("line-count", () => requireRemainder(model, puzzle, pieces, occupied, undefined, "the fleet has"));
    if (lack === undefined) return;
    const words = { name: "the room for the fleet", technique: TECHNIQUES.wholeBoard, broken: () => lack };
    model.rule("no-touching", () =>
      model.instance(
        () => words,
        () => model.require(FALSE),
      ),
    );
  });
}
