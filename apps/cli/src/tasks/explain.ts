import {
  describeClue,
  describeGrounds,
  explain as explainPuzzle,
  type NoSolution,
  type OneSolution,
  type SeveralSolutions,
} from "@gp/analysis";
import { listed, type Puzzle, plural, type Scene } from "@gp/genre";
import type { Overlay } from "@gp/render";
import { EXIT } from "../exit.js";
import type { Loaded } from "../input/load.js";
import { cellNames, cluesAsJson, groundsOverlay, regionsAsJson, someCells } from "../output/grounds.js";
import { heading, picture } from "../output/pictures.js";
import { coloursOf, harmless } from "../output/terminal.js";
import type { Task } from "./task.js";

interface Account {
  readonly json: object;
  readonly scene: Scene;
  readonly overlays: readonly Overlay[];
  readonly lines: readonly string[];
}

export const explain: Task = async (loaded, options, limit) => {
  const found = explainPuzzle(loaded.genre, loaded.puzzle, limit);
  const exit = found.partial ? EXIT.outOfTime : EXIT.ok;
  if (found.status === "timeout")
    return { exit, json: found, text: `${heading(loaded, options)}\ntimeout: time ran out before there was a verdict` };
  const account =
    found.status === "unique"
      ? ofUnique(loaded, found)
      : found.status === "none"
        ? ofConflict(loaded, found)
        : ofAmbiguity(loaded, found);
  const json = { status: found.status, ...account.json, partial: found.partial };
  if (options.json) return { exit, json };
  const warning = found.partial ? [coloursOf(options).yellow("Time ran out, so this is partial.")] : [];
  const lines = [
    heading(loaded, options),
    await picture(account.scene, options, account.overlays),
    ...account.lines.map(harmless),
    ...warning,
  ];
  return { exit, json, text: lines.join("\n") };
};

function ofUnique({ genre, puzzle }: Loaded, { redundant, partial }: OneSolution<unknown>): Account {
  const needed =
    genre.clues(puzzle).length === 0
      ? "It has no clues to drop: its layout and the rules fix the solution."
      : "Every clue is needed.";
  const spare = `${plural(redundant.length, "clue")} could go, any one at a time: ${listed(redundant.map(describeClue))}.`;
  return {
    json: { redundant: cluesAsJson(puzzle, redundant) },
    scene: genre.draw(puzzle),
    overlays: [groundsOverlay("clue", { clues: redundant })],
    lines: ["unique: it has one solution.", ...(redundant.length > 0 ? [spare] : partial ? [] : [needed])],
  };
}

function ofConflict({ genre, puzzle }: Loaded, { conflict, partial }: NoSolution): Account {
  const { clues, regions, rules } = conflict;
  return {
    json: { conflict: cluesAsJson(puzzle, clues), rules, regions: regionsAsJson(puzzle, regions) },
    scene: genre.draw(puzzle),
    overlays: [groundsOverlay("fault", clues.length > 0 ? { clues } : conflict)],
    lines: [
      `none: no solution meets ${describeGrounds(puzzle, conflict)}.`,
      ...(clues.length > 1 && !partial ? ["Without any one of these clues, the rest can be met:"] : []),
      ...clues.map((clue) => `  clue ${describeClue(clue)}`),
      ...rules.map((rule) => `  rule ${rule}: ${genre.rules[rule]}`),
    ],
  };
}

function ofAmbiguity(
  { genre, puzzle }: Loaded,
  { forced, open, openRegions, suggestion, solution, other }: SeveralSolutions<Puzzle, unknown>,
): Account {
  const places = someCells(
    puzzle,
    openRegions.map(([first]) => first),
  );
  const known = [
    genre.definition.cluesOf
      ? "The search found no clues that make it unique, though there may be some."
      : `${genre.name} has no clues to add.`,
    ...(openRegions.length > 0
      ? [`The solutions differ in the ${openRegions.length > 1 ? "regions" : "region"} at ${places}.`]
      : []),
  ];
  const advice = suggestion
    ? `Add ${listed(suggestion.clues.map(describeClue))} to make it unique (proved by solving it again).`
    : known.join(" ");
  return {
    json: {
      solution: genre.printSolution(puzzle, solution),
      other: genre.printSolution(puzzle, other),
      forced: genre.definition.solution.writeProgress(forced, puzzle),
      open: cellNames(puzzle, open),
      regions: regionsAsJson(puzzle, openRegions),
      suggestion: suggestion
        ? {
            clues: cluesAsJson(puzzle, suggestion.clues),
            puzzle: genre.print(suggestion.puzzle),
            solution: genre.printSolution(puzzle, suggestion.solution),
          }
        : null,
    },
    scene: genre.drawProgress(puzzle, forced),
    overlays: [{ tone: "difference", cells: open }],
    lines: [`multiple: all solutions share what is drawn, and differ at ${someCells(puzzle, open)}.`, advice],
  };
}
