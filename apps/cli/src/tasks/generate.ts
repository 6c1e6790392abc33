import { loadGenre } from "@gp/all";
import {
  type GenerateOptions,
  type GenerateResult,
  generate,
  generateForPoints,
  type Miss,
  placesWords,
  type TimeLimit,
} from "@gp/analysis";
import { type Genre, listed, type Puzzle, quote, readSketch } from "@gp/genre";
import { nameCells, type Size } from "@gp/grid";
import { EXIT } from "../exit.js";
import { type Options, timeLimitOf } from "../options.js";
import { cellNames } from "../output/grounds.js";
import { harmless } from "../output/terminal.js";
import { loadPlugins } from "../plugins.js";
import type { Report } from "./task.js";

/** One puzzle to make. It is plain data, as it is sent to worker threads. */
export interface Order {
  readonly genre: string;
  readonly seed: number;
  readonly size?: Size | undefined;
  /** The text of a draft, which has been read once. */
  readonly draft?: string | undefined;
  readonly supplied?: Readonly<Record<string, string>> | undefined;
  readonly words?: readonly string[] | undefined;
  /** In a round, what it is worth. */
  readonly points?: number;
}

export function sketchFor(
  genre: Genre,
  { draft = `genre: ${genre.id}`, supplied, size }: Omit<Order, "genre" | "seed">,
) {
  return readSketch(genre, draft, { supplied, size: size ?? genre.generator?.size ?? { rows: 1, columns: 1 } });
}

function missAsText(genre: Genre, { puzzle, solution, open, unmet }: Miss<Puzzle, unknown>): string {
  const faults = [
    ...(open.length > 0 ? [`is not settled at ${nameCells(puzzle, open)}`] : []),
    ...(unmet.length > 0 ? [`has no clue at ${nameCells(puzzle, unmet, "or")}`] : []),
  ];
  return `The nearest miss ${faults.join(", and ") || "is unique, but not as hard as was asked"}:\n${genre.print(puzzle, { solution })}`;
}

function reportOn(genre: Genre, result: GenerateResult<Puzzle, unknown>, seed: number, options: Options): Report {
  if (result.status !== "generated") {
    const { status, reason, nearest } = result;
    const json = {
      genre: genre.id,
      status: status === "timeout" ? status : "error",
      error: { message: reason, line: 1, column: 1 },
      nearest: nearest && {
        puzzle: genre.print(nearest.puzzle),
        solution: genre.printSolution(nearest.puzzle, nearest.solution),
        open: cellNames(nearest.puzzle, nearest.open),
        unmet: cellNames(nearest.puzzle, nearest.unmet),
      },
    };
    const warning = harmless(`gp: ${reason}${nearest ? `\n${missAsText(genre, nearest)}` : ""}`.trimEnd());
    return { exit: status === "timeout" ? EXIT.outOfTime : EXIT.unreadable, json, warning };
  }
  const { puzzle, solution, difficulty, effort, minimal, alsoUses } = result;
  const answer = genre.answer(puzzle, solution);
  const json = {
    genre: genre.id,
    puzzle: genre.print(puzzle),
    solution: genre.printSolution(puzzle, solution),
    answer,
    difficulty,
    effort,
    minimal,
    alsoUses,
    seed,
  };
  const text = `// seed ${seed}, ${difficulty}, effort ${effort}\n${genre.print(puzzle, options.solution ? { solution, answer } : {})}`;
  const dearer = alsoUses && listed(alsoUses.map(quote), "and");
  const warning = dearer && harmless(`gp: seed ${seed} also uses ${dearer}, as no puzzle was found that does without`);
  return { exit: EXIT.ok, json, text: harmless(text.trimEnd()), ...(warning && { warning }) };
}

/** Makes the function that takes an order to its report. */
export async function makerFor(
  options: Options,
): Promise<(order: Order, onProgress?: TimeLimit["onProgress"]) => Promise<Report>> {
  const plugins = await loadPlugins(options.plugin);
  const { difficulty, technique, symmetry, sparse } = options;
  return async (order, onProgress) => {
    const genre = await loadGenre(order.genre, { plugins });
    const { seed, size, points } = order;
    const wishes: GenerateOptions<Puzzle, unknown> = {
      ...timeLimitOf(options),
      seed,
      size,
      difficulty,
      technique,
      symmetry,
      sparse,
      onProgress,
      words: placesWords(genre) ? order.words : undefined,
      from: (order.draft ?? order.supplied) ? sketchFor(genre, order) : undefined,
    };
    const made = points === undefined ? generate(genre, wishes) : generateForPoints(genre, points, wishes);
    return reportOn(genre, made, seed, options);
  };
}
