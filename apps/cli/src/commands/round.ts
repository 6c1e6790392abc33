import type { Heading } from "@gp/genre";
import { EXIT } from "../exit.js";
import { type Loaded, load } from "../input/load.js";
import { itemsOf } from "../input/sources.js";
import { type Options, timeLimitOf } from "../options.js";
import { errorReport } from "../output/errors.js";
import { harmless, warn } from "../output/terminal.js";
import { loadPlugins } from "../plugins.js";
import type { Report } from "../tasks/task.js";

/** Every puzzle of the inputs, for a command that needs them all at once. One that cannot be read is its report. */
export async function loadRound(
  inputs: readonly string[],
  options: Options,
): Promise<{ entries: (Loaded | Report)[]; heading: Heading }> {
  const plugins = await loadPlugins(options.plugin);
  const entries: (Loaded | Report)[] = [];
  let heading: Heading | undefined;
  for await (const item of itemsOf(inputs, (found) => (heading ??= found)))
    entries.push(await load(item, options, plugins).catch((error) => errorReport(error, item, options)));
  return { entries, heading: heading ?? {} };
}

export const isReport = (entry: Loaded | Report): entry is Report => !isLoaded(entry);
export const isLoaded = (entry: Loaded | Report): entry is Loaded => "puzzle" in entry;

/** The puzzles with the solutions to draw: those stated, if right, or else those found. Faults are reported. */
export function withSolutions(round: readonly Loaded[], options: Options): { solved: Loaded[]; exit: number } {
  let exit: number = EXIT.ok;
  const solved = round.map((loaded): Loaded => {
    const { genre, puzzle, place } = loaded;
    const complain = (status: number, fault: string): void => {
      exit = Math.max(exit, status);
      warn(harmless(`${place}: ${fault}`));
    };
    const result = genre.solve(puzzle, timeLimitOf(options));
    const isStatedRight = loaded.solution !== undefined && genre.validate(puzzle, loaded.solution).length === 0;
    if (loaded.solution !== undefined && !isStatedRight)
      complain(EXIT.faulty, "the stated solution breaks a rule, and is not drawn");
    const isDrawn = options.solutions !== false && (options.kind ?? "solutions") === "solutions";
    if (result.status === "none")
      complain(EXIT.faulty, isDrawn ? "there is no solution to draw" : "it has no solution");
    if (result.status === "multiple")
      complain(EXIT.faulty, isDrawn ? "the solution drawn is one of several" : "it has more than one solution");
    if (result.status === "timeout") complain(EXIT.outOfTime, "time ran out before it was proved to have one solution");
    return isStatedRight ? loaded : { ...loaded, solution: "solution" in result ? result.solution : undefined };
  });
  return { solved, exit };
}
