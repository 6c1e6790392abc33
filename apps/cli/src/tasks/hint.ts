import { type Hints, hint as hintPuzzle, type Step } from "@gp/analysis";
import { plural } from "@gp/genre";
import { EXIT } from "../exit.js";
import type { Loaded } from "../input/load.js";
import { cellNames, thoughtAsJson } from "../output/grounds.js";
import { heading, picture } from "../output/pictures.js";
import { coloursOf, harmless } from "../output/terminal.js";
import type { Task } from "./task.js";

const ENDINGS: Record<Hints["status"], string | undefined> = {
  step: undefined,
  mistake: undefined,
  solved: "The puzzle is solved.",
  stuck: "Nothing more is forced: the puzzle has several solutions.",
  none: "The puzzle has no solution: gp explain shows what is in conflict.",
  timeout: "Time ran out, so this is partial.",
};

const SIGNS = "> < and * mark what the step makes, [ ] and # what it uses; a line of either is doubled.";

const stepAsJson = (loaded: Loaded, step: Step): object => ({
  ...thoughtAsJson(loaded.puzzle, step),
  cost: step.cost,
  ruledOut: step.ruledOut.map(({ text, cells }) => ({ text, cells: cellNames(loaded.puzzle, cells) })),
  chain: step.chain?.map((link) => thoughtAsJson(loaded.puzzle, link)),
});

export const hint: Task = async (loaded, options, limit) => {
  const { genre, puzzle } = loaded;
  const hints = hintPuzzle(genre, puzzle, { ...limit, progress: loaded.progress, all: options.all });
  const { status, steps, mistake, difficulty, effort } = hints;
  const progress = steps.at(-1)?.progress ?? loaded.progress;
  const exit = status === "timeout" ? EXIT.outOfTime : EXIT.ok;
  const json = {
    status,
    ...(steps.length > 0 ? stepAsJson(loaded, steps[0]) : { step: null, rules: [], clues: [] }),
    steps: options.all ? steps.map((step) => stepAsJson(loaded, step)) : undefined,
    mistake: mistake && { message: mistake.sentence, cells: cellNames(puzzle, mistake.cells) },
    progress: progress && genre.definition.solution.writeProgress(progress, puzzle),
    difficulty,
    effort,
  };
  if (options.json) return { exit, json };

  const { overlaysOf, paragraphsOf, renderWalkthrough } = await import("@gp/render");
  const ending = [
    mistake?.sentence ?? ENDINGS[status],
    difficulty && `${plural(steps.length, "step")}. Difficulty: ${difficulty}. Effort: ${effort}.`,
  ].filter((line) => line !== undefined);
  if (options.output !== undefined) {
    const text = renderWalkthrough(genre, puzzle, { steps, start: loaded.progress, ending: ending.join(" ") });
    return { exit, json, text: text.trimEnd() };
  }

  const { dim } = coloursOf(options);
  const shown = options.all ? undefined : steps.at(0);
  const linesOf = (step: Step, lead: string): string[] =>
    paragraphsOf(step).map(
      ({ text, isLink }, index) =>
        (index === 0 ? lead : " ".repeat(lead.length)) + (isLink ? "- " : "") + harmless(text),
    );
  const lines = shown
    ? [...linesOf(shown, ""), dim(`Technique: ${harmless(shown.technique)}. ${SIGNS}`)]
    : steps.flatMap((step, index) => linesOf(step, `${index + 1}. `));
  const overlays = shown ? overlaysOf(genre, puzzle, shown) : [{ tone: "fault", cells: mistake?.cells } as const];
  const scene = progress ? genre.drawProgress(puzzle, progress) : genre.draw(puzzle);
  const drawn = await picture(scene, options, overlays, { coordinates: true });
  return { exit, json, text: [heading(loaded, options), drawn, ...lines, ...ending.map(harmless)].join("\n") };
};
