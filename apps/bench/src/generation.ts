import { DIFFICULTIES, type GenerateOptions, generate, techniquesIn } from "@gp/analysis";
import type { Genre } from "@gp/genre";
import { times } from "@gp/grid";
import { median, quantile } from "./statistics.js";
import { figure, table } from "./table.js";

const SEEDS = 5;
const SEEDS_OF_A_GRADE = 3;

function timed(genre: Genre, options: GenerateOptions) {
  const start = performance.now();
  const made = generate(genre, options);
  return { ms: performance.now() - start, made };
}

/** The time to make, prove and grade a puzzle of the usual size, over a few seeds. */
export function generationReport(genres: readonly Genre[], timeoutMs: number, firstSeed: number): string {
  const rows = genres.map((genre) => {
    const runs = times(SEEDS, (index) => {
      const { ms, made } = timed(genre, { seed: firstSeed + index, timeoutMs });
      return { ms, outcome: made.status === "generated" ? made.difficulty : made.status };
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

/** The seconds that each grade takes at the usual size, seed by seed. */
export function gradesReport(genres: readonly Genre[], timeoutMs: number, firstSeed: number): string {
  const rows = genres.map((genre) => [
    genre.id,
    ...DIFFICULTIES.map((difficulty) =>
      times(SEEDS_OF_A_GRADE, (index) => timed(genre, { difficulty, seed: firstSeed + index, timeoutMs }))
        .map(({ ms, made }) => (made.status === "generated" ? figure(ms / 1000) : "missed"))
        .join(", "),
    ),
  ]);
  return table(["genre", ...DIFFICULTIES], rows);
}

/** Which of a genre's techniques can be had. A search is left out, as it is the grade `expert`. */
export function techniquesReport(genres: readonly Genre[], timeoutMs: number, seed: number): string {
  const rows = genres.map((genre) => {
    const runs = techniquesIn(genre)
      .filter(({ name }) => name !== "search")
      .map(({ name }) => ({ name, made: generate(genre, { technique: name, seed, timeoutMs }) }));
    const missed = runs.filter(({ made }) => made.status !== "generated");
    const mixed = runs.filter(({ made }) => made.status === "generated" && made.alsoUses);
    const pure = runs.length - missed.length - mixed.length;
    return [genre.id, `${pure}`, `${mixed.length}`, missed.map(({ name }) => name).join(", ")];
  });
  return table(["genre", "with nothing harder", "with other easy steps", "missed"], rows);
}
