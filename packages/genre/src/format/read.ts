import type { Size } from "@gp/grid";
import type { RulesDefinition, Sheet } from "../contract.js";
import type { Puzzle } from "../puzzle.js";
import { readCommon, sideField, TEXT_FIELDS } from "./fields/common.js";
import { extraFields } from "./fields/extras.js";
import type { Field } from "./fields/field.js";
import { agreeOnSize } from "./fields/size.js";
import { printedFields, printField } from "./print.js";
import { PuzzleError, quote } from "./text/errors.js";
import { fieldName, nameKey } from "./text/names.js";
import { readSections, type Section, sectionOf, type Vocabulary, wholeText } from "./text/sections.js";
import { readWithSupplied } from "./text/supplied.js";

const OTHER_FIELDS = [
  "genre",
  ...TEXT_FIELDS,
  "rows",
  "columns",
  "answer-rows",
  "answer-cells",
  "solution",
  "answer",
  "progress",
];

/** Makes the function that reads a genre's files. `guessSize` is asked for what no field shows of the size. */
export function sheetReader<P extends Puzzle, S>(
  definition: RulesDefinition<P, S>,
  fields: ReadonlyMap<string, Field<unknown>>,
  isNamed: (name: string) => boolean,
  guessSize?: (sections: ReadonlyMap<string, Section>) => Size,
): (text: string, supplied?: Readonly<Record<string, string>>) => Sheet<P, S> {
  const own = [...fields].map(([property, field]) => ({ property, name: fieldName(property), field }));
  const sides = (["rows", "columns"] as const).map((name) => ({ property: name, name, field: sideField(name) }));
  const extras = extraFields((text) => printedFields(definition, fields, read(text)).map(printField).join(""))
    .filter(([name]) => !fields.has(name))
    .map(([name, field]) => ({ property: name, name, field }));
  const measured = [...sides, ...own, ...extras];
  const lateNames = extras.map(({ name }) => name);
  const names = [...own.map(({ name }) => name), ...OTHER_FIELDS, ...lateNames];
  const vocabulary: Vocabulary = {
    names,
    lateNames,
    byKey: new Map(names.flatMap((name) => [name, nameKey(name)].map((key) => [key, name] as const))),
    gridField: own.find(({ name }) => name === "regions" || name === "grid")?.name,
  };

  function readSheet(sections: ReadonlyMap<string, Section>): Sheet<P, S> {
    refuseForeignFields(sections, definition, isNamed);
    const missing = own.find(({ name, field }) => !field.absent && !sections.has(name));
    if (missing) throw new PuzzleError(`${definition.name} needs the field "${missing.name}"`, sections.get("genre"));

    const present = measured.flatMap(({ property, name, field }) => {
      const section = sections.get(name);
      return section ? { property, section, readings: field.readings(section) } : [];
    });
    for (const { property, name } of guessSize ? sides : []) {
      if (present.some(({ readings }) => readings[0][name])) continue;
      const side = guessSize?.(sections)[name];
      present.push({ property, section: sectionOf(name, ""), readings: [{ [name]: side, value: () => side }] });
    }
    const notes = swallowedLines(sections, vocabulary);
    const { size, chosen } = agreeOnSize(present, notes);
    if (definition.maxSide && Math.max(size.rows, size.columns) > definition.maxSide) {
      throw new PuzzleError(
        `too large: the limit for ${definition.name} is ${definition.maxSide} rows or columns`,
        present[0].section,
      );
    }
    const indexOf = (property: string): number => present.findIndex((field) => field.property === property);
    const values: Record<string, unknown> = {};
    for (const { property, field } of own)
      values[property] = indexOf(property) < 0 ? field.absent?.(size) : chosen[indexOf(property)].value(size);
    for (const { property } of extras) {
      const value = chosen[indexOf(property)]?.value(size);
      if (value !== undefined) values[property] = value;
    }
    const puzzle = Object.assign(readCommon(sections, size), values) as P;

    const fault = definition.faultOf?.(puzzle);
    if (fault) {
      const index = indexOf(fault.field);
      throw new PuzzleError(fault.message, chosen[index]?.tokens?.[fault.index ?? -1] ?? present[index]?.section);
    }
    const stated = <T>(name: string, read: (section: Section) => T): T | undefined => {
      const section = sections.get(name);
      return section && read(section);
    };
    return {
      puzzle,
      solution: stated("solution", (section) => definition.solution.read(section, puzzle)),
      answer: stated("answer", (section) => wholeText(section).text),
      progress: stated("progress", (section) => definition.solution.readProgress(section, puzzle)),
      notes,
    };
  }

  const read = (text: string, supplied: Readonly<Record<string, string>> = {}): Sheet<P, S> =>
    readWithSupplied(readSections(text, vocabulary), supplied, vocabulary, readSheet);
  return read;
}

/** Free text takes in whatever follows it, such as a grid that lacks its `grid:` or a field that lacks its colon. */
function swallowedLines(sections: ReadonlyMap<string, Section>, { byKey }: Vocabulary): string[] {
  const isNoProse = (words: readonly string[]): boolean =>
    words[0] !== "" && (byKey.has(nameKey(words[0])) || !words.some((word) => /\p{L}{2}/u.test(word)));
  return [...TEXT_FIELDS, "note"].flatMap((name) => {
    const lines = sections.get(name)?.lines.slice(1) ?? [];
    const stray = lines.find(({ text }) => isNoProse(text.trim().split(/\s+/)));
    return stray
      ? `${quote(stray.text.trim())} was read as part of "${name}": a field starts with its name and a colon`
      : [];
  });
}

/** Another genre's name, or a field that this genre's key would ignore. */
function refuseForeignFields<P extends Puzzle, S>(
  sections: ReadonlyMap<string, Section>,
  { id, name, key }: RulesDefinition<P, S>,
  isNamed: (name: string) => boolean,
): void {
  const genre = sections.get("genre");
  const stated = genre && wholeText(genre);
  if (stated && !isNamed(stated.text))
    throw new PuzzleError(`found the genre ${quote(stated.text)}, expected "${id}"`, stated);
  const rows = sections.get("answer-rows");
  const cells = sections.get("answer-cells");
  if (rows && key.reads === "columns")
    throw new PuzzleError(`${name} takes no "answer-rows": its key has a digit for every row`, rows);
  if (cells && key.reads !== "cells")
    throw new PuzzleError(`${name} takes no "answer-cells": its key is read by rows`, cells);
  if (rows && cells)
    throw new PuzzleError('the key is read from "answer-rows" or from "answer-cells": give only one', cells);
}
