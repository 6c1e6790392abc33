import { loadGenre, ROUNDS } from "@gp/all";
import { type GenerateOptions, type GenerateResult, generate, placesWords } from "@gp/analysis";
import { type Genre, hasContent, listed, type Puzzle } from "@gp/genre";
import { type Size, times } from "@gp/grid";
import { EXIT } from "../exit.js";
import { readLines } from "../input/sources.js";
import { type Options, timeLimitOf } from "../options.js";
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

/** One puzzle to make. `fields` are added to it once it is made. */
interface Order {
  readonly genre: Genre;
  readonly size?: Size;
  readonly fields?: Readonly<Record<string, string>>;
}

async function ordersFor(
  name: string | undefined,
  options: Options,
): Promise<{ count: number; orderAt(index: number): Order }> {
  const { round, size, count } = options;
  const plugins = await loadPlugins(options.plugin);
  if (round === undefined) {
    if (name === undefined) throw new Error("name a genre, or a round with --round");
    const genre = await loadGenre(name, { plugins });
    return { count: count ?? 1, orderAt: () => ({ genre, size }) };
  }
  if (!Object.hasOwn(ROUNDS, round))
    throw new Error(`there is no round ${round}: expected ${listed(Object.keys(ROUNDS), "or")}`);
  if ((name ?? size ?? count) !== undefined)
    throw new Error("--round sets the genres, sizes and count: leave them out");
  const orders = await Promise.all(
    ROUNDS[round].map(async (entry, index) => ({
      genre: await loadGenre(entry.genre, { plugins }),
      size: entry.size,
      fields: { title: `Puzzle ${index + 1}`, points: `${entry.points}`, ...entry.fields },
    })),
  );
  return { count: orders.length, orderAt: (index) => orders[index] };
}

async function readWords(file: string): Promise<string[]> {
  const words = (await readLines(file)).filter(hasContent).flatMap((line) => line.split(/[\s,;]+/).filter(Boolean));
  if (words.length === 0) throw new Error(`${file} holds no words`);
  return words;
}

export async function generatePuzzles(name: string | undefined, options: Options): Promise<number> {
  const { difficulty, symmetry, seed: firstSeed = Math.floor(Math.random() * SEEDS) } = options;
  refuseToOverwrite(options, options.words === undefined ? [] : [options.words]);
  const { count, orderAt } = await ordersFor(name, options);
  if (options.words !== undefined && !times(options.round ? count : 1, orderAt).some(({ genre }) => placesWords(genre)))
    throw new Error(
      `--words cannot apply: ${options.round ? "no genre of this round places" : `${orderAt(0).genre.name} places no`} words`,
    );
  const words = options.words === undefined ? undefined : await readWords(options.words);
  const bar = progressBar(count > 1 ? "puzzles" : "clues tried");

  function* reports(): Iterable<Report> {
    for (let index = 0; index < count; index++) {
      const { genre, size, fields } = orderAt(index);
      const seed = firstSeed + index;
      const onProgress = count > 1 ? () => bar.update(index, count) : bar.update;
      const make = (wishes: GenerateOptions) =>
        generate(genre, {
          ...timeLimitOf(options),
          size,
          seed,
          words: placesWords(genre) ? words : undefined,
          onProgress,
          ...wishes,
        });
      let made = make({ difficulty, symmetry });
      // A round must be whole, so there a genre does without what it cannot have.
      if (options.round !== undefined && made.status === "impossible" && symmetry) made = make({ difficulty });
      if (options.round !== undefined && made.status === "impossible" && difficulty) made = make({});
      bar.clear();
      const result =
        made.status === "generated" ? { ...made, puzzle: genre.read(genre.print(made.puzzle), fields).puzzle } : made;
      yield reportOn(genre, result, seed, options);
      if (made.status === "impossible" && options.round === undefined) return;
    }
  }
  return emit(reports(), options, "---\n");
}
