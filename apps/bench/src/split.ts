import type { Genre } from "@gp/genre";
import { times } from "@gp/grid";
import { withModel } from "@gp/solver";
import type { Case } from "./cases.js";
import { median, timed } from "./statistics.js";
import { figure, table } from "./table.js";

const REPEATS = 9;

const leastMs = (work: () => unknown): number => Math.min(...times(REPEATS, () => timed(work).ms));

/** What share of a solve is not search, and so stays however good the engine gets. */
export function splitReport(genres: readonly Genre[], cases: readonly Case[], timeoutMs: number): string {
  const rows = genres.flatMap((genre) => {
    const own = cases.filter((each) => each.genre === genre.id);
    const solve = ({ puzzle }: Case) => genre.solve(genre.parse(puzzle), { timeoutMs });
    times(REPEATS, () => own.forEach(solve));
    const runs = own.flatMap((each) => {
      const [puzzle, result] = [genre.parse(each.puzzle), solve(each)];
      if (result.status !== "unique") return [];
      const parts = [
        () => genre.parse(each.puzzle),
        () => withModel({}, (model) => genre.build(model, puzzle)),
        () => genre.validate(puzzle, result.solution),
      ].map(leastMs);
      const whole = leastMs(() => solve(each));
      const search = parts.reduce((rest, ms) => rest - ms, whole);
      return { whole, shares: [...parts, search].map((ms) => (100 * ms) / whole) };
    });
    const shares = times(4, (part) => `${Math.round(median(runs.map((run) => run.shares[part])))}%`);
    return runs.length > 0 ? [[genre.id, figure(median(runs.map(({ whole }) => whole))), ...shares]] : [];
  });
  return table(["genre", "median ms", "read", "build", "validate", "search"], rows);
}
