import { loadGenre } from "@gp/all";
import { type GenerateOptions, type GenerateResult, generate } from "@gp/analysis";
import { type Genre, hasContent, type Puzzle } from "@gp/genre";
import { EXIT } from "../exit.js";
import { readLines } from "../input/sources.js";
import type { Options } from "../options.js";
import { refuseToOverwrite } from "../output/files.js";
import { progressBar } from "../output/progress.js";
import { harmless } from "../output/terminal.js";
import { loadPlugins } from "../plugins.js";
import type { Report } from "../tasks/task.js";
import { emit } from "./each.js";

const SEEDS = 1_000_000;

function reportOn(genre: Genre, result: GenerateResult<Puzzle, unknown>, seed: number, options: Options): Report {
  if (result.status !== "generated") {
    const { status, reason } = result;
    const json = {
      genre: genre.id,
      status: status === "timeout" ? status : "error",
      error: { message: reason, line: 1, column: 1 },
    };
    return { exit: status === "timeout" ? EXIT.outOfTime : EXIT.unreadable, json, warning: `gp: ${harmless(reason)}` };
  }
  const { puzzle, solution, difficulty, minimal } = result;
  const answer = genre.answer(puzzle, solution);
  const json = {
    genre: genre.id,
    puzzle: genre.print(puzzle),
    solution: genre.printSolution(puzzle, solution),
    answer,
    difficulty,
    minimal,
    seed,
  };
  const spares = minimal ? "" : "; some clues are there only for the symmetry or the difficulty";
  const text = `// seed ${seed}, ${difficulty}${spares}\n${genre.print(puzzle, options.solution ? { solution, answer } : {})}`;
  return { exit: EXIT.ok, json, text: text.trimEnd() };
}

export async function generatePuzzles(name: string | undefined, options: Options): Promise<number> {
  if (name === undefined) throw new Error("name a genre");
  refuseToOverwrite(options.output, options.words === undefined ? [] : [options.words]);
  const genre = await loadGenre(name, { plugins: await loadPlugins(options.plugin) });
  const { size, difficulty, symmetry, count = 1, seed = Math.floor(Math.random() * SEEDS) } = options;
  const words =
    options.words === undefined
      ? undefined
      : (await readLines(options.words))
          .filter(hasContent)
          .flatMap((line) => line.split(/[\s,;]+/))
          .filter(Boolean);
  const wishes: GenerateOptions = {
    size,
    difficulty,
    symmetry,
    words,
    timeoutMs: 1000 * (options.timeout ?? Infinity),
  };
  const bar = await progressBar(count > 1 ? "puzzles" : "clues tried");

  function* reports(): Iterable<Report> {
    for (let made = 0; made < count; made++) {
      const onProgress = count > 1 ? () => bar.update(made, count) : bar.update;
      const result = generate(genre, { ...wishes, seed: seed + made, onProgress });
      bar.clear();
      yield reportOn(genre, result, seed + made, options);
      if (result.status === "impossible") return;
    }
  }
  return emit(reports(), options, "---\n");
}
