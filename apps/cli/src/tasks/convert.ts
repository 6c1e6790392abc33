import { writeJson } from "@gp/genre";
import { EXIT } from "../exit.js";
import type { Loaded } from "../input/load.js";
import type { Options } from "../options.js";
import { harmless } from "../output/terminal.js";
import type { Task } from "./task.js";

async function converted({ genre, puzzle, solution, answer, progress }: Loaded, to: Options["to"]): Promise<string> {
  if (to === "gp") return genre.print(puzzle, { solution, answer, progress });
  if (to === "json") return writeJson(genre, { puzzle, solution, answer, progress });
  const { writePenpaLink, writePuzzLink } = await import("@gp/links");
  return to === "penpa" ? writePenpaLink(genre, puzzle) : writePuzzLink(genre, puzzle);
}

export const convert: Task = async (loaded, options) => {
  const output = await converted(loaded, options.to);
  return {
    exit: EXIT.ok,
    json: { output },
    text: (options.output === undefined ? harmless(output) : output).trimEnd(),
  };
};
