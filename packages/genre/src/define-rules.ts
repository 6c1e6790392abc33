import type { Clue, GenreRules, RulesDefinition } from "./contract.js";
import { changeClues, listClues } from "./format/clues.js";
import type { Field } from "./format/fields/field.js";
import { printedFields, printField, propertyOf } from "./format/print.js";
import { sheetReader } from "./format/read.js";
import { PuzzleError } from "./format/text/errors.js";
import { nameKey } from "./format/text/names.js";
import { sectionOf } from "./format/text/sections.js";
import { checkForm, solutionChecker } from "./format/well-formed.js";
import type { Puzzle } from "./puzzle.js";
import { buildScene, drawProgress } from "./scene/build-scene.js";

/** Makes everything of a genre that needs no solver. */
export function defineRules<P extends Puzzle, S>(definition: RulesDefinition<P, S>): GenreRules<P, S> {
  const { id, name, rules, solution: kind, key } = definition;
  const fields = new Map<string, Field<unknown>>(Object.entries(definition.fields));
  const names = new Set([id, name, ...(definition.aliases ?? [])].map(nameKey));
  const isNamed = (typed: string): boolean => typed === id || names.has(nameKey(typed));
  const readSheet = sheetReader(definition, fields, isNamed);
  const checkSolution = solutionChecker(definition);
  // Checking would take as long as solving, so it is spared for the puzzles that were made here.
  const sound = new WeakSet<P>();
  const derived = (puzzle: P, ...origins: P[]): P => {
    if (origins.every((origin) => sound.has(origin))) sound.add(puzzle);
    return puzzle;
  };
  const formed = (puzzle: P, solution?: S): P => {
    if (!sound.has(puzzle)) checkForm(fields, puzzle);
    if (solution !== undefined) checkSolution(puzzle, solution);
    return puzzle;
  };
  const withClues = (puzzle: P, source: P, clues: readonly Clue[]): P =>
    changeClues(fields, puzzle, clues, (access, field, indexes) =>
      access.copy(propertyOf(puzzle, field), propertyOf(source, field), indexes),
    );

  function check(puzzle: P): void {
    if (sound.has(puzzle)) return;
    checkForm(fields, puzzle);
    const fault = definition.faultOf?.(puzzle);
    if (fault) throw new PuzzleError(fault.message);
    sound.add(puzzle);
  }

  function answer(puzzle: P, solution: S): string {
    checkSolution(formed(puzzle), solution);
    return key.encode(puzzle, solution);
  }

  const read: GenreRules<P, S>["read"] = (text, supplied) => {
    const sheet = readSheet(text, supplied);
    sound.add(sheet.puzzle);
    return sheet;
  };

  return {
    id,
    name,
    rules,
    definition,
    fields,
    isNamed,
    read,
    check,
    answer,
    validate(puzzle, solution) {
      check(puzzle);
      checkSolution(puzzle, solution);
      return [...definition.validate(puzzle, solution)];
    },
    parse: (text) => read(text).puzzle,
    print: (puzzle, stated) =>
      printedFields(definition, fields, { ...stated, puzzle: formed(puzzle, stated?.solution) })
        .map(printField)
        .join(""),
    parseSolution: (puzzle, text) => kind.read(sectionOf("solution", text), puzzle),
    printSolution: (puzzle, solution) => kind.write(solution, formed(puzzle, solution)),
    checkAnswer: (puzzle, solution, typed) => key.matches(typed, answer(puzzle, solution), puzzle),
    draw(puzzle, solution) {
      formed(puzzle, solution);
      const drawn = solution === undefined ? [] : kind.draw(kind.toMarks(solution, puzzle), puzzle);
      return buildScene(definition, puzzle, drawn);
    },
    drawProgress: (puzzle, progress) => drawProgress(definition, formed(puzzle), progress),
    blank({ rows, columns }, layout) {
      const defaults = [...fields].map(([property, field]) => [property, field.absent?.({ rows, columns })]);
      return { rows, columns, ...Object.fromEntries(defaults), ...layout };
    },
    clues: (puzzle) => listClues(fields, formed(puzzle)),
    withClues: (puzzle, source, clues) => derived(withClues(puzzle, source, clues), puzzle, source),
    withoutClues: (puzzle, clues) =>
      derived(
        changeClues(fields, puzzle, clues, (access, field, indexes) => access.drop(propertyOf(puzzle, field), indexes)),
        puzzle,
      ),
    withAllClues: (puzzle, solution) =>
      derived(
        withClues({ ...puzzle, ...definition.cluesOf?.(puzzle, solution) }, puzzle, listClues(fields, puzzle)),
        puzzle,
      ),
  };
}
