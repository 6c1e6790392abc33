import { draft } from "@gp/analysis";
import { type Genre, MAX_SIDE, type Puzzle } from "@gp/genre";
import { type Size, seededRandom } from "@gp/grid";
import type { Case } from "./cases.js";
import { measure, type Timing } from "./measure.js";
import { median, quantile } from "./statistics.js";
import { figure, table } from "./table.js";

/** The shares of the clues that are dropped: none, a third, and all. */
const SHARES = [0, 1 / 3, 1];

function thinned(genre: Genre, puzzle: Puzzle, share: number): { genre: string; puzzle: string } {
  const clues = seededRandom(1).shuffled(genre.clues(puzzle));
  return {
    genre: genre.id,
    puzzle: genre.print(genre.withoutClues(puzzle, clues.slice(0, Math.round(share * clues.length)))),
  };
}

const timeOf = ({ status, warmMs }: Timing): string => (status === "timeout" ? status : figure(warmMs));

/** Half-finished puzzles, as setters run them. A genre without clues has none. */
export function unfinishedReport(genres: readonly Genre[], cases: readonly Case[], timeoutMs: number): string {
  const rows = genres.flatMap((genre) => {
    const puzzles = cases.filter((each) => each.genre === genre.id).map(({ puzzle }) => genre.parse(puzzle));
    if (puzzles.every((puzzle) => genre.clues(puzzle).length === 0)) return [];
    const columns = SHARES.slice(1).flatMap((share) => {
      const { timings } = measure({
        puzzles: puzzles.map((puzzle) => thinned(genre, puzzle, share)),
        timeoutMs,
        warm: true,
      });
      const finished = timings.filter(({ status }) => status !== "timeout").map(({ warmMs }) => warmMs);
      return [
        figure(median(timings.map(({ warmMs }) => warmMs))),
        figure(quantile(finished, 1)),
        `${timings.length - finished.length}`,
      ];
    });
    return [[genre.id, `${puzzles.length}`, ...columns]];
  });
  return table(
    ["genre", "cases", "a third gone: median ms", "worst", "timeouts", "no clues: median ms", "worst", "timeouts"],
    rows,
  );
}

/** The first square with about ten times the cells that the genre has puzzles of. */
function tenfold({ generator, definition }: Genre, usual: Size): Size {
  const largest = definition.maxSide ?? MAX_SIDE;
  let side = Math.min(largest, Math.round(Math.sqrt(10 * usual.rows * usual.columns)));
  while (side < largest && generator?.refuse?.({ rows: side, columns: side })) side++;
  return { rows: side, columns: side };
}

/** The time to a verdict on one draft of each size, with every clue that its solution allows, and with fewer. */
export function growthReport(genres: readonly Genre[], timeoutMs: number): string {
  const rows = genres.map((genre) => {
    const usual = genre.generator?.size ?? { rows: 10, columns: 10 };
    const columns = [usual, tenfold(genre, usual)].flatMap((size) => {
      const name = `${size.rows}×${size.columns}`;
      const made = draft(genre, size, { timeoutMs });
      if (!made) return [name, "no draft", "", "", ""];
      const { timings, peakMegabytes } = measure({
        puzzles: SHARES.map((share) => thinned(genre, made.puzzle, share)),
        timeoutMs,
        warm: true,
      });
      return [name, ...timings.map(timeOf), figure(peakMegabytes)];
    });
    return [genre.id, ...columns];
  });
  const head = ["all clues, ms", "two thirds", "none", "peak MB"];
  return table(["genre", "usual", ...head, "tenfold", ...head], rows);
}
