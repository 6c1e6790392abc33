import { buildScene, drawProgress } from "./build-scene.js";
import { changeClues, listClues } from "./clues.js";
import type { Clue, GenreRules, RulesDefinition } from "./contract.js";
import type { Field } from "./fields/field.js";
import { printedFields, printField, propertyOf } from "./print.js";
import type { Puzzle, Violation } from "./puzzle.js";
import { sheetReader } from "./read.js";
import { nameKey } from "./text/names.js";
import { sectionOf } from "./text/sections.js";

/** Makes everything of a genre that needs no solver. */
export function defineRules<P extends Puzzle, S>(definition: RulesDefinition<P, S>): GenreRules<P, S> {
  const { id, name, rules, solution: kind, key } = definition;
  const fields = new Map<string, Field<unknown>>(Object.entries(definition.fields));
  const names = new Set([id, name, ...(definition.aliases ?? [])].map(nameKey));
  const isNamed = (typed: string): boolean => typed === id || names.has(nameKey(typed));
  const read = sheetReader(definition, fields, isNamed);
  const withClues = (puzzle: P, source: P, clues: readonly Clue[]): P =>
    changeClues(fields, puzzle, clues, (access, field, indexes) =>
      access.copy(propertyOf(puzzle, field), propertyOf(source, field), indexes),
    );

  function validate(puzzle: P, solution: S): Violation[] {
    const isGrid = kind.input !== "placements" && Array.isArray(solution);
    if (isGrid && solution.length !== puzzle.rows * puzzle.columns) {
      throw new RangeError(
        `the solution has ${solution.length} cells, but the puzzle is ${puzzle.rows}×${puzzle.columns}`,
      );
    }
    return [...definition.validate(puzzle, solution)];
  }

  return {
    id,
    name,
    rules,
    definition,
    fields,
    isNamed,
    read,
    validate,
    withClues,
    parse: (text) => read(text).puzzle,
    print: (puzzle, stated) =>
      printedFields(definition, fields, { ...stated, puzzle })
        .map(printField)
        .join(""),
    parseSolution: (puzzle, text) => kind.read(sectionOf("solution", text), puzzle),
    printSolution: (puzzle, solution) => kind.write(solution, puzzle),
    answer: (puzzle, solution) => key.encode(puzzle, solution),
    checkAnswer: (puzzle, solution, typed) => key.matches(typed, key.encode(puzzle, solution), puzzle),
    draw: (puzzle, solution) =>
      buildScene(definition, puzzle, solution === undefined ? [] : kind.draw(kind.toMarks(solution, puzzle), puzzle)),
    drawProgress: (puzzle, progress) => drawProgress(definition, puzzle, progress),
    blank({ rows, columns }, layout) {
      const defaults = [...fields].map(([property, field]) => [property, field.absent?.({ rows, columns })]);
      return { rows, columns, ...Object.fromEntries(defaults), ...layout };
    },
    clues: (puzzle) => listClues(fields, puzzle),
    withoutClues: (puzzle, clues) =>
      changeClues(fields, puzzle, clues, (access, field, indexes) => access.drop(propertyOf(puzzle, field), indexes)),
    withAllClues: (puzzle, solution) =>
      withClues({ ...puzzle, ...definition.cluesOf?.(puzzle, solution) }, puzzle, listClues(fields, puzzle)),
  };
}

/** What a variant changes in the rules of its base. */
export interface RulesVariant<P extends Puzzle, S>
  extends Partial<Pick<RulesDefinition<P, S>, "name" | "aliases" | "example" | "maxSide">> {
  readonly id: string;
  /** The rules that it adds. */
  readonly rules: Readonly<Record<string, string>>;
  /** Checks the added rules alone. */
  validate(puzzle: P, solution: S): Iterable<Violation>;
}

/** A genre's rules with more rules added. */
export function variantRules<P extends Puzzle, S>(
  { definition }: GenreRules<P, S>,
  added: RulesVariant<P, S>,
): GenreRules<P, S> {
  return defineRules({
    ...definition,
    id: added.id,
    name: added.name ?? added.id,
    aliases: added.aliases,
    example: added.example,
    maxSide: added.maxSide ?? definition.maxSide,
    rules: { ...definition.rules, ...added.rules },
    validate: (puzzle, solution) => [...definition.validate(puzzle, solution), ...added.validate(puzzle, solution)],
  });
}
