import { DIFFICULTIES, generate } from "@gp/analysis";
import type { Genre } from "@gp/genre";
import { times } from "@gp/grid";
import { median, quantile } from "./statistics.js";
import { figure, table } from "./table.js";

const SEEDS = 5;

/** The time to make, prove and grade a puzzle of the usual size, over the first few seeds. */
export function generationReport(genres: readonly Genre[], timeoutMs: number): string {
  const rows = genres.map((genre) => {
    const runs = times(SEEDS, (index) => {
      const start = performance.now();
      const made = generate(genre, { seed: index + 1, timeoutMs });
      return { ms: performance.now() - start, outcome: made.status === "generated" ? made.difficulty : made.status };
    });
    const durations = runs.map(({ ms }) => ms);
    const outcomes = [...DIFFICULTIES, "timeout", "impossible"].flatMap((name) => {
      const count = runs.filter(({ outcome }) => outcome === name).length;
      return count > 0 ? `${count} ${name}` : [];
    });
    const size = genre.generator?.size;
    return [
      genre.id,
      `${size?.rows}×${size?.columns}`,
      figure(median(durations)),
      figure(quantile(durations, 1)),
      outcomes.join(", "),
    ];
  });
  return table(["genre", "size", "median ms", "worst", "grades"], rows);
}
