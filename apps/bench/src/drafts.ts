import { explain, generate, hint } from "@gp/analysis";
import { type Genre, type Puzzle, type Sketch, takesPattern } from "@gp/genre";
import { makeGrid } from "@gp/grid";
import type { Case } from "./cases.js";
import { median, timed } from "./statistics.js";
import { figure, table } from "./table.js";

const SIDE = 10;

/** Times the `command` of each case that has one. */
export function commandsReport(genres: readonly Genre[], cases: readonly Case[], timeoutMs: number): string {
  const rows = genres.flatMap((genre) =>
    cases
      .filter((each) => each.genre === genre.id && each.command)
      .map(({ id, command, puzzle: text }) => {
        const puzzle = genre.parse(text);
        const { result: isWhole, ms } = timed(() =>
          command === "explain"
            ? !explain(genre, puzzle, { timeoutMs }).partial
            : hint(genre, puzzle, { all: true, timeoutMs }).status !== "timeout",
        );
        return [id, isWhole ? figure(ms) : "timeout"];
      }),
  );
  return table(["case", "ms"], rows);
}

/** How often a draft is finished that has only the places of a 10×10 puzzle's clues, or only its solution. */
export function finishingReport(genres: readonly Genre[], cases: readonly Case[], timeoutMs: number): string {
  const size = { rows: SIDE, columns: SIDE };
  const rows = genres.flatMap((genre) => {
    const solved = cases
      .flatMap((each) => (each.genre === genre.id ? genre.parse(each.puzzle) : []))
      .filter(({ rows, columns }) => rows === SIDE && columns === SIDE)
      .flatMap((puzzle) => {
        const result = genre.solve(puzzle, { timeoutMs });
        return result.status === "unique" ? { puzzle, solution: result.solution } : [];
      });
    const placesIn = (puzzle: Puzzle): Sketch => {
      const clued = new Set(genre.clues(puzzle).flatMap(({ field, index }) => (field === "grid" ? index : [])));
      return { ...size, pattern: makeGrid(size, (cell) => (clued.has(cell) ? "#" : ".")) };
    };
    const sketches: Record<string, Sketch[]> = {
      places: takesPattern(genre) ? solved.map(({ puzzle }) => placesIn(puzzle)) : [],
      solution: solved.map(({ solution }) => ({ ...size, solution })),
    };
    return Object.entries(sketches).flatMap(([stated, some]) => {
      const runs = some.map((from) => timed(() => generate(genre, { from, timeoutMs })));
      const finished = runs.filter(({ result }) => result.status === "generated").length;
      return runs.length > 0
        ? [[genre.id, stated, `${finished} of ${runs.length}`, figure(median(runs.map(({ ms }) => ms)))]]
        : [];
    });
  });
  return table(["genre", "stated", "finished", "median ms"], rows);
}
