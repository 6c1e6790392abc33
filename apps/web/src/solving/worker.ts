import { loadGenre } from "@gp/all";
import {
  brokenRules,
  type Entry,
  exampleFor,
  explain,
  type GenerateOptions,
  generate,
  generateForPoints,
  grade,
  hint,
  rankField,
  score,
  techniquesIn,
} from "@gp/analysis";
import type { Genre, Heading, Marks, Puzzle } from "@gp/genre";
import { type BookletKind, renderRoundBooklet } from "@gp/render";

/** What nobody asked for has a limit. The rest runs until it is cancelled. */
const EXPLAINING = { timeoutMs: 10_000 };
const MARKING = { timeoutMs: 3000 };

/** A puzzle with the id of its genre. */
export type Named = readonly [string, Puzzle];

const roundOf = (puzzles: readonly Named[]) =>
  Promise.all(puzzles.map(async ([id, puzzle]) => ({ genre: await loadGenre(id), puzzle })));

/** A booklet, and the numbers of the puzzles that have not just one solution. */
async function booklet(kind: BookletKind, puzzles: readonly Named[], heading: Heading) {
  const solved = (await roundOf(puzzles)).map((entry) => {
    const result = entry.genre.solve(entry.puzzle);
    return { ...entry, solution: result.status === "unique" ? result.solution : undefined };
  });
  const entries = solved.map((entry) => {
    const secret = solved.filter(({ genre }) => genre === entry.genre);
    return kind === "instructions" ? { ...entry, example: exampleFor(entry.genre, entry.puzzle, secret) } : entry;
  });
  const faulty = solved.flatMap(({ solution }, index) => (solution === undefined ? index + 1 : []));
  return { html: renderRoundBooklet(kind, entries, heading), faulty };
}

const JOBS = {
  solve: (genre: Genre, puzzle: Puzzle) => genre.solve(puzzle),
  explain: (genre: Genre, puzzle: Puzzle, solution?: unknown, progress?: Marks) =>
    explain(genre, puzzle, { ...EXPLAINING, solution, progress }),
  grade: (genre: Genre, puzzle: Puzzle) => ({ grade: grade(genre, puzzle, EXPLAINING) }),
  brokenRules: (genre: Genre, puzzle: Puzzle, progress: Marks) => brokenRules(genre, puzzle, progress, MARKING),
  hint: (genre: Genre, puzzle: Puzzle, progress: Marks) => hint(genre, puzzle, { progress }),
  score: (genre: Genre, puzzle: Puzzle, typed: string) => score(genre, puzzle, typed),
  techniques: (genre: Genre) => techniquesIn(genre),
  generate: (genre: Genre, options: GenerateOptions<Puzzle, unknown>) => generate(genre, options),
  generateForPoints: (genre: Genre, points: number, options: GenerateOptions) =>
    generateForPoints(genre, points, options),
  // These two are for a whole round, and take any of its genres.
  results: async (_: Genre, puzzles: readonly Named[], entries: readonly Entry[], minutes: number) =>
    rankField(await roundOf(puzzles), entries, { minutes, names: [""] }),
  booklet: (_: Genre, kind: BookletKind, puzzles: readonly Named[], heading: Heading) =>
    booklet(kind, puzzles, heading),
};

export type JobName = keyof typeof JOBS;
export type JobInput<Name extends JobName> = (typeof JOBS)[Name] extends (
  genre: Genre,
  ...input: infer Input
) => unknown
  ? Input
  : never;
export type JobResult<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]>>;

export interface Request {
  readonly name: JobName;
  readonly genre: string;
  readonly input: readonly unknown[];
}

export type Reply<Name extends JobName> = { readonly result: JobResult<Name> } | { readonly error: string };

addEventListener("message", async ({ data: { name, genre, input } }: MessageEvent<Request>) => {
  try {
    postMessage({ result: await Reflect.apply(JOBS[name], undefined, [await loadGenre(genre), ...input]) });
  } catch (error) {
    postMessage({ error: error instanceof Error ? error.message : `${error}` });
  }
});
