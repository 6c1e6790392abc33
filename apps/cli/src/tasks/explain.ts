import {
  describeClue,
  describeGrounds,
  describeSuggestion,
  explain as explainPuzzle,
  type NoSolution,
  type OneSolution,
  type SeveralSolutions,
  type Suggestion,
} from "@gp/analysis";
import { listed, type Puzzle, plural, type Scene } from "@gp/genre";
import type { Overlay } from "@gp/render";
import { EXIT } from "../exit.js";
import type { Loaded } from "../input/load.js";
import { cellNames, cluesAsJson, groundsOverlay, regionsAsJson, someCells, thoughtAsJson } from "../output/grounds.js";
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
  const found = explainPuzzle(loaded.genre, loaded.puzzle, {
    ...limit,
    solution: loaded.solution,
    progress: loaded.progress,
  });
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
    await picture(account.scene, options, account.overlays, { coordinates: true }),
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

function ofConflict({ genre, puzzle }: Loaded, { conflict, reasons, partial }: NoSolution): Account {
  const { clues, regions, rules } = conflict;
  const grounds = `none: no solution meets ${describeGrounds(puzzle, conflict)}.`;
  const spelt = [
    ...(clues.length > 1 && !partial ? ["Without any one of these clues, the rest can be met:"] : []),
    ...clues.map((clue) => `  ${describeClue(clue)}`),
    "The rules that it takes:",
    ...rules.map((rule) => `  ${genre.rules[rule]}`),
  ];
  return {
    json: {
      conflict: cluesAsJson(puzzle, clues),
      rules,
      regions: regionsAsJson(puzzle, regions),
      reasons: reasons.map((reason) => thoughtAsJson(puzzle, reason)),
    },
    scene: genre.draw(puzzle),
    overlays: [groundsOverlay("fault", clues.length > 0 ? { clues } : conflict)],
    lines:
      reasons.length === 1
        ? [`none: it has no solution. ${reasons[0].sentence}`]
        : [grounds, ...(reasons.length > 0 ? reasons.map(({ sentence }) => `  ${sentence}`) : spelt)],
  };
}

function adviceOn(loaded: Loaded, { openRegions, suggestions, keepsTo }: SeveralSolutions<Puzzle, unknown>): string[] {
  const { genre, puzzle } = loaded;
  const stated = loaded.solution !== undefined ? "solution" : loaded.progress && "progress";
  const caveat = stated && keepsTo !== stated ? [`No solution fits the file's ${stated}, so that is set aside.`] : [];
  const aim = keepsTo ? `, and ${keepsTo === "solution" ? "leaves" : "keeps to"} the file's ${keepsTo}` : "";
  if (suggestions.length > 0) {
    return [
      ...caveat,
      `${suggestions.length > 1 ? "Any one of these" : "This"} makes it unique${aim} (proved by solving it again):`,
      ...suggestions.map((suggestion) => `  ${describeSuggestion(suggestion)}`),
    ];
  }
  const places = someCells(
    puzzle,
    openRegions.map(([first]) => first),
  );
  const changes = [genre.definition.cluesOf && "clues", openRegions.length > 0 && "moves of a border"].filter(Boolean);
  return [
    ...caveat,
    changes.length > 0
      ? `The search found no ${changes.join(" and no ")} that make it unique${keepsTo ? ` with the file's ${keepsTo}` : ""}, though there may be some.`
      : `${genre.name} has no clues to add.`,
    ...(places ? [`The solutions differ in the ${openRegions.length > 1 ? "regions" : "region"} at ${places}.`] : []),
  ];
}

function ofAmbiguity(loaded: Loaded, found: SeveralSolutions<Puzzle, unknown>): Account {
  const { genre, puzzle } = loaded;
  const { forced, open, openRegions, suggestion, suggestions, keepsTo, solution, other } = found;
  const asJson = (each: Suggestion<Puzzle, unknown>): object => ({
    change: describeSuggestion(each),
    clues: cluesAsJson(puzzle, each.clues),
    puzzle: genre.print(each.puzzle),
    solution: genre.printSolution(each.puzzle, each.solution),
  });
  return {
    json: {
      solution: genre.printSolution(puzzle, solution),
      other: genre.printSolution(puzzle, other),
      forced: genre.definition.solution.writeProgress(forced, puzzle),
      open: cellNames(puzzle, open),
      regions: regionsAsJson(puzzle, openRegions),
      suggestion: suggestion ? asJson(suggestion) : null,
      suggestions: suggestions.map(asJson),
      keepsTo,
    },
    scene: genre.drawProgress(puzzle, forced),
    overlays: [{ tone: "difference", cells: open }],
    lines: [
      `multiple: all solutions share what is drawn, and differ at ${someCells(puzzle, open)}.`,
      ...adviceOn(loaded, found),
    ],
  };
}
