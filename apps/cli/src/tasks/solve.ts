import type { SolveResult } from "@gp/genre";
import { EXIT_BY_VERDICT } from "../exit.js";
import type { Loaded } from "../input/load.js";
import type { Options } from "../options.js";
import { someCells } from "../output/grounds.js";
import { heading, picture } from "../output/pictures.js";
import { coloursOf, harmless } from "../output/terminal.js";
import type { Task } from "./task.js";

export const solve: Task = async (loaded, options, limit) => {
  const { genre, puzzle, startedAt } = loaded;
  const result = genre.solve(puzzle, limit);
  const ms = Math.round(1000 * (performance.now() - startedAt)) / 1000;
  const isSolved = result.status === "unique" || result.status === "multiple";
  const json = {
    status: result.status,
    solution: isSolved ? genre.printSolution(puzzle, result.solution) : undefined,
    other: result.status === "multiple" ? genre.printSolution(puzzle, result.other) : undefined,
    answer: isSolved ? genre.answer(puzzle, result.solution) : undefined,
    ms,
  };
  const text = options.json
    ? undefined
    : [heading(loaded, options), ...(await describe(loaded, result, options, ms))].join("\n");
  return { exit: EXIT_BY_VERDICT[result.status], json, text };
};

async function describe(
  { genre, puzzle }: Loaded,
  result: SolveResult<unknown>,
  options: Options,
  ms: number,
): Promise<string[]> {
  const { green, red, yellow, dim, bold } = coloursOf(options);
  const time = dim(`(${ms.toFixed(1)} ms)`);
  switch (result.status) {
    case "unique":
      return [
        await picture(genre.draw(puzzle, result.solution), options),
        `${green("✓ unique")} ${time}`,
        `key: ${bold(harmless(genre.answer(puzzle, result.solution)))}`,
      ];
    case "multiple": {
      const { differences } = await import("@gp/analysis");
      const cells = differences(genre, puzzle, result.solution, result.other);
      return [
        await picture(genre.draw(puzzle, result.solution), options, [{ tone: "difference", cells }]),
        await picture(genre.draw(puzzle, result.other), options, [{ tone: "difference", cells }]),
        `${yellow("✗ multiple")} solutions ${time}: these two differ at ${someCells(puzzle, cells)}`,
        dim("gp explain looks for a clue that makes it unique"),
      ];
    }
    case "none":
      return [
        await picture(genre.draw(puzzle), options),
        `${red("✗ none")}: there is no solution ${time}`,
        dim("gp explain shows what is in conflict"),
      ];
    case "timeout": {
      const found =
        result.solution === undefined
          ? "no solution was found"
          : "one solution was found, but it may not be the only one";
      return [`${yellow("? timeout")} after ${options.timeout} s: ${found}`];
    }
  }
}
