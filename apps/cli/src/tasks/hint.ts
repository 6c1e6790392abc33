import { grade, type Hints, hint as hintPuzzle, type Step } from "@gp/analysis";
import { plural } from "@gp/genre";
import type { Overlay } from "@gp/render";
import { EXIT } from "../exit.js";
import type { Loaded } from "../input/load.js";
import { cellNames, cluesAsJson, groundsOverlay, regionsAsJson } from "../output/grounds.js";
import { heading, picture } from "../output/pictures.js";
import { harmless } from "../output/terminal.js";
import type { Task } from "./task.js";

const ENDINGS: Record<Hints["status"], string | undefined> = {
  step: undefined,
  mistake: undefined,
  solved: "The puzzle is solved.",
  stuck: "Nothing more is forced: the puzzle has several solutions.",
  none: "The puzzle has no solution: gp explain shows what is in conflict.",
  timeout: "Time ran out, so this is partial.",
};

function stepAsJson({ puzzle }: Loaded, { sentence, depth, rules, clues, regions, cells }: Step): object {
  return {
    step: sentence,
    depth,
    rules,
    clues: cluesAsJson(puzzle, clues),
    regions: regionsAsJson(puzzle, regions),
    cells: cellNames(puzzle, cells),
  };
}

export const hint: Task = async (loaded, options, limit) => {
  const { genre, puzzle } = loaded;
  const startedAt = Date.now();
  const { status, steps, mistake } = hintPuzzle(genre, puzzle, {
    ...limit,
    progress: loaded.progress,
    all: options.all,
  });
  const timeoutMs = (limit.timeoutMs ?? Infinity) - (Date.now() - startedAt);
  const difficulty = options.all && status === "solved" ? grade(genre, puzzle, { timeoutMs })?.difficulty : undefined;
  const progress = steps.at(-1)?.progress ?? loaded.progress;
  const exit = status === "timeout" ? EXIT.outOfTime : EXIT.ok;
  const json = {
    status,
    ...(steps.length > 0 ? stepAsJson(loaded, steps[0]) : { step: null, rules: [], clues: [] }),
    steps: options.all ? steps.map((step) => stepAsJson(loaded, step)) : undefined,
    mistake: mistake && { message: mistake.sentence, cells: cellNames(puzzle, mistake.cells) },
    progress: progress && genre.definition.solution.writeProgress(progress, puzzle),
    difficulty,
  };
  if (options.json) return { exit, json };

  const shown = options.all ? undefined : steps.at(0);
  const overlays: Overlay[] = shown
    ? [groundsOverlay("clue", shown), { tone: "hint", cells: shown.cells }]
    : [{ tone: "fault", cells: mistake?.cells }];
  const lines = [
    ...(shown
      ? [shown.sentence, ...shown.rules.map((rule) => `  rule ${rule}: ${genre.rules[rule]}`)]
      : steps.map(({ sentence }, index) => `${index + 1}. ${sentence}`)),
    mistake?.sentence ?? ENDINGS[status],
    difficulty && `${plural(steps.length, "step")}. Difficulty: ${difficulty}.`,
  ];
  const drawn = await picture(progress ? genre.drawProgress(puzzle, progress) : genre.draw(puzzle), options, overlays);
  return {
    exit,
    json,
    text: [heading(loaded, options), drawn, ...lines.flatMap((line) => (line ? harmless(line) : []))].join("\n"),
  };
};
