import { format, parse } from "node:path";
import type { Heading } from "@gp/genre";
import { renderSvg } from "@gp/render";
import { EXIT } from "../exit.js";
import type { Loaded } from "../input/load.js";
import type { Options } from "../options.js";
import { refuseToOverwrite, writeWhole } from "../output/files.js";
import { harmless, print, warn } from "../output/terminal.js";
import { emit } from "./each.js";
import { isLoaded, isReport, loadRound, withSolutions } from "./round.js";

/** Draws a round, unless some of it cannot be read. `draw` gives each document with its file, if it has one. */
export async function drawRound(
  inputs: readonly string[],
  options: Options,
  needsSolutions: boolean,
  draw: (round: readonly Loaded[], heading: Heading) => { file: string | undefined; text: string }[],
): Promise<number> {
  const { entries, heading } = await loadRound(inputs, options);
  const round = entries.filter(isLoaded);
  if (round.length < entries.length) return emit(entries.filter(isReport), options, "");
  for (const { place, notes = [] } of round) for (const note of notes) warn(harmless(`${place}: note: ${note}`));
  const { solved, exit } = needsSolutions
    ? withSolutions(round, options)
    : { solved: round.map((each) => ({ ...each, solution: undefined })), exit: EXIT.ok };
  const documents = draw(solved, heading);
  for (const { file } of documents) refuseToOverwrite({ ...options, output: file }, inputs);
  for (const { file, text } of documents) {
    if (file === undefined) await print(text.trimEnd());
    else writeWhole(file, text);
  }
  if (documents.length > 1) warn(harmless(`wrote ${documents[0].file} to ${documents.at(-1)?.file}`));
  return exit;
}

export function renderPuzzles(inputs: readonly string[], options: Options): Promise<number> {
  const { output } = options;
  return drawRound(inputs, options, options.solution === true, (round) =>
    round.map(({ genre, puzzle, solution }, index) => {
      const text = renderSvg(genre.draw(puzzle, solution));
      if (round.length === 1) return { file: output, text };
      if (output === undefined) throw new Error("there are several puzzles: with -o FILE, each gets a numbered file");
      const { dir, name, ext } = parse(output);
      return { file: format({ dir, name: `${name}-${index + 1}`, ext }), text };
    }),
  );
}
