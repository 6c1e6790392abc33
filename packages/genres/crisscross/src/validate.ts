import { checkGivens, plural, quote, type Violation } from "@gp/genre/rules";
import { type Cell, cellName, columnsOf, type Line, neighbours, rowsOf, runsOf } from "@gp/grid";
import type { Crisscross, CrisscrossSolution } from "./parse.js";

export function* validate(puzzle: Crisscross, solution: CrisscrossSolution): Iterable<Violation> {
  for (let cell = 0; cell < solution.length; cell++) {
    const fault = faultAt(puzzle, solution[cell], cell);
    if (fault) yield { rule: "word", message: `${cellName(puzzle, cell)} ${fault}.`, cells: [cell] };
  }
  const tallies = new Map(puzzle.words.map((word) => [word, { listed: 0, places: [] as Line[] }]));
  for (const word of puzzle.words) {
    const tally = tallies.get(word);
    if (tally) tally.listed++;
  }
  const runs = [...rowsOf(puzzle), ...columnsOf(puzzle)].flatMap((line) =>
    runsOf(line, (cell) => puzzle.grid[cell] !== "#"),
  );
  for (const cells of runs.filter(({ length }) => length > 1)) {
    const spelt = cells.map((cell) => solution[cell]).join("");
    const tally = tallies.get(spelt);
    if (tally) tally.places.push(cells);
    else if (!/[.#]/.test(spelt))
      yield { rule: "word", message: `${quote(spelt)} at ${cellName(puzzle, cells[0])} is not in the list.`, cells };
  }
  for (const [word, { listed, places }] of tallies) {
    if (places.length === listed) continue;
    yield {
      rule: "word-count",
      message: `${quote(word)} is placed ${plural(places.length, "time")}, not ${listed}.`,
      cells: places.flat(),
    };
  }
  yield* checkGivens(
    puzzle,
    puzzle.grid.map((entry) => (entry === "#" ? null : entry)),
    solution,
  );
}

function faultAt(puzzle: Crisscross, character: string, cell: Cell): string | undefined {
  if (puzzle.grid[cell] === "#") return character === "#" ? undefined : "is no cell, and must be written #";
  if (character === "." || character === "#") return "holds no character";
  return neighbours(puzzle)[cell].every((other) => puzzle.grid[other] === "#") ? "is part of no word" : undefined;
}

export const cluesOf = (_: Crisscross, solution: CrisscrossSolution): Partial<Crisscross> => ({
  grid: solution.map((character) => (character === "." ? null : character)),
});
