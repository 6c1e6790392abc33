import { type Cell, neighbours, touching } from "@gp/grid";
import {
  type Case,
  FALSE,
  type Literal,
  type Model,
  not,
  type PiecePlace,
  requireRemainder,
  TECHNIQUES,
  teachRoomInLines,
} from "@gp/solver";
import { piecesOf } from "./fleet.js";
import { teachLongShips } from "./long-ships.js";
import type { Battleships } from "./parse.js";
import { lackOfRoom, sumOver } from "./room.js";
import type { BattleshipsVariables } from "./solve.js";

const CROWDED_LINE = { name: "crowded line", cost: 3 };

export function teach(model: Model, variables: BattleshipsVariables, puzzle: Battleships): void {
  const { occupied, fleet } = variables;
  const berths = fleet.flatMap(({ places }) => places);
  const seaAt = (cells: readonly Cell[]): Literal[] => cells.map((cell) => not(occupied[cell]));
  const cornersOf = (cell: Cell): Cell[] =>
    touching(puzzle)[cell].filter((other) => !neighbours(puzzle)[cell].includes(other));
  const withCorners = ({ used, cells, effects }: PiecePlace): Case => {
    const corners = seaAt(cells.flatMap(cornersOf).filter((cell) => !cells.includes(cell)));
    return { used, effects: [...new Set([...effects, ...corners])] };
  };
  model.rule("line-count", () =>
    model.rule("no-touching", () => {
      model.rule("fleet", () =>
        teachRoomInLines(model, puzzle, occupied, berths.map(withCorners), {
          taker: "the sea round a ship",
          among: "places for a ship",
        }),
      );
      if (puzzle.fleet.some((ship) => typeof ship === "string")) return;
      model.rule("fleet", () => teachLongShips(model, variables, puzzle));
      const pieces = occupied.map((used, cell) => ({ used, effects: seaAt(cornersOf(cell)) }));
      const taker = "the sea at the corners of a piece beside it";
      teachRoomInLines(model, puzzle, occupied, pieces, { taker, technique: CROWDED_LINE });
    }),
  );
  weighFleet(model, variables, puzzle);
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
