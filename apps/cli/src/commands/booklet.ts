import { exampleFor, hint } from "@gp/analysis";
import { plural } from "@gp/genre";
import { type BookletEntry, renderBooklet, renderRoundBooklet } from "@gp/render";
import { EXIT, messageOf } from "../exit.js";
import type { Loaded } from "../input/load.js";
import { type Options, timeLimitOf } from "../options.js";
import { harmless, warn } from "../output/terminal.js";
import { drawRound } from "./pictures.js";

function withExample(entry: Loaded, round: readonly Loaded[], options: Options): BookletEntry {
  const { genre, puzzle, place } = entry;
  const secret = round.filter((other) => other.genre === genre);
  try {
    const example = exampleFor(genre, puzzle, secret, timeLimitOf(options));
    if (!example) warn(harmless(`${place}: note: no example was found, so give the puzzle one of its own`));
    return { ...entry, example };
  } catch (error) {
    throw new Error(`${place}: ${messageOf(error)}`);
  }
}

export async function makeBooklet(inputs: readonly string[], options: Options): Promise<number> {
  const { output, kind, solutions = true, walkthroughs } = options;
  if (walkthroughs && kind !== "solutions") throw new Error("--walkthroughs is for --kind solutions");
  let exit: number = EXIT.ok;
  function withWalkthrough(entry: Loaded): BookletEntry {
    const { status, steps, difficulty } = hint(entry.genre, entry.puzzle, { ...timeLimitOf(options), all: true });
    if (status === "solved")
      return { ...entry, walkthrough: { steps, ending: `${plural(steps.length, "step")}, ${difficulty}` } };
    if (status === "timeout") exit = EXIT.outOfTime;
    warn(harmless(`${entry.place}: it has no walkthrough${status === "timeout" ? ", as time ran out" : ""}`));
    return entry;
  }
  // The contestants' copy is the one that most needs the check, so every kind is solved.
  const drawn = await drawRound(inputs, options, true, (round, stated) => {
    const heading = { ...stated, title: options.title ?? stated.title };
    if (!kind) return [{ file: output, text: renderBooklet(round, { heading, solutions }) }];
    const entries = round.map((entry) =>
      kind === "instructions" ? withExample(entry, round, options) : walkthroughs ? withWalkthrough(entry) : entry,
    );
    return [{ file: output, text: renderRoundBooklet(kind, entries, heading) }];
  });
  return Math.max(exit, drawn);
}
