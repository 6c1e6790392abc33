import { loadGenre } from "@gp/all";
import { brokenRules, explain, type GenerateOptions, generate, hint, score } from "@gp/analysis";
import type { Genre, Marks, Puzzle } from "@gp/genre";

/** What nobody asked for has a limit. The rest runs until it is cancelled. */
const EXPLAINING = { timeoutMs: 10_000 };
const MARKING = { timeoutMs: 3000 };

const JOBS = {
  solve: (genre: Genre, puzzle: Puzzle) => genre.solve(puzzle),
  explain: (genre: Genre, puzzle: Puzzle, solution?: unknown, progress?: Marks) =>
    explain(genre, puzzle, { ...EXPLAINING, solution, progress }),
  brokenRules: (genre: Genre, puzzle: Puzzle, progress: Marks) => brokenRules(genre, puzzle, progress, MARKING),
  hint: (genre: Genre, puzzle: Puzzle, progress: Marks) => hint(genre, puzzle, { progress }),
  score: (genre: Genre, puzzle: Puzzle, typed: string) => score(genre, puzzle, typed),
  generate: (genre: Genre, options: GenerateOptions) => generate(genre, options),
};

export type JobName = keyof typeof JOBS;
export type JobInput<Name extends JobName> = (typeof JOBS)[Name] extends (
  genre: Genre,
  ...input: infer Input
) => unknown
  ? Input
  : never;
export type JobResult<Name extends JobName> = ReturnType<(typeof JOBS)[Name]>;

export interface Request {
  readonly name: JobName;
  readonly genre: string;
  readonly input: readonly unknown[];
}

export type Reply<Name extends JobName> = { readonly result: JobResult<Name> } | { readonly error: string };

addEventListener("message", async ({ data: { name, genre, input } }: MessageEvent<Request>) => {
  try {
    postMessage({ result: Reflect.apply(JOBS[name], undefined, [await loadGenre(genre), ...input]) });
  } catch (error) {
    postMessage({ error: error instanceof Error ? error.message : `${error}` });
  }
});
