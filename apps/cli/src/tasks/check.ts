import { PuzzleError, type Violation } from "@gp/genre";
import { EXIT, EXIT_BY_VERDICT } from "../exit.js";
import type { Loaded } from "../input/load.js";
import type { Options } from "../options.js";
import { cellNames } from "../output/grounds.js";
import { heading, picture } from "../output/pictures.js";
import { coloursOf, harmless } from "../output/terminal.js";
import type { Report, Task } from "./task.js";

const NO_KEY = {
  none: "The puzzle has no solution, so no key is right.",
  multiple: "The puzzle has several solutions, so no one key is right.",
  timeout: "Time ran out before the puzzle was solved, so the key is not checked.",
};

export const check: Task = async (loaded, options, limit) => {
  const { genre, puzzle } = loaded;
  const key = options.answer ?? loaded.answer;
  let { solution } = loaded;
  if (solution === undefined) {
    if (key === undefined)
      throw new PuzzleError('there is nothing to check: expected a "solution" or "answer" field, or --answer');
    const result = genre.solve(puzzle, limit);
    if (result.status !== "unique") {
      const { json, text } = await report(
        loaded,
        options,
        [{ rule: "answer", message: NO_KEY[result.status], cells: [] }],
        "",
      );
      return { exit: EXIT_BY_VERDICT[result.status], json: { status: result.status, ...json }, text };
    }
    solution = result.solution;
  }
  const violations = genre.validate(puzzle, solution);
  if (key !== undefined && !genre.checkAnswer(puzzle, solution, key)) {
    const { likelySlip } = await import("@gp/analysis");
    const slip = likelySlip(genre, puzzle, solution, key);
    const message = `The key is wrong${slip ? `: ${slip}` : ""}. The solution gives ${genre.answer(puzzle, solution)}.`;
    violations.push({ rule: "answer", message, cells: [] });
  }
  const checked = [
    loaded.solution !== undefined && "the solution keeps every rule",
    key !== undefined && "the key is right",
  ];
  return report(loaded, options, violations, checked.filter(Boolean).join(", and "));
};

async function report(
  loaded: Loaded,
  options: Options,
  violations: readonly Violation[],
  praise: string,
): Promise<Report> {
  const { genre, puzzle, solution } = loaded;
  const valid = violations.length === 0;
  const exit = valid ? EXIT.ok : EXIT.faulty;
  const json = {
    valid,
    violations: violations.map(({ rule, message, cells }) => ({
      rule,
      message,
      cells: cellNames(puzzle, cells),
    })),
  };
  if (options.json) return { exit, json };
  const { green, red } = coloursOf(options);
  const cells = violations.flatMap((violation) => violation.cells);
  const lines = [
    heading(loaded, options),
    ...(cells.length > 0 ? [await picture(genre.draw(puzzle, solution), options, [{ tone: "fault", cells }])] : []),
    ...(valid
      ? [`${green("✓ valid")}: ${praise}`]
      : violations.map(({ rule, message }) => `${red(`✗ ${rule}`)}: ${harmless(message)}`)),
  ];
  return { exit, json, text: lines.join("\n") };
}
