import {
  cellName,
  type Grid,
  lineName,
  linesFrom,
  makeGrid,
  type Regions,
  regionsFromLabels,
  type Side,
  type Size,
} from "@gp/grid";
import { PuzzleError } from "../text/errors.js";
import { MAX_SIDE, tooManyLines } from "../text/limits.js";
import { readListsWithBlanks } from "../text/lists.js";
import { label, labelAt, type Notation, orEmpty } from "../text/notation.js";
import type { Section } from "../text/sections.js";
import { readTables, writeTable } from "../text/tables.js";
import { faultInLine, faultInRegions } from "../well-formed.js";
import type { ClueAccess, ClueEntry, Field, Reading } from "./field.js";

type Entries<T> = readonly (T | null)[];

const BESIDE = { top: "above", bottom: "below", left: "left of", right: "right of" };

function entryClues<T>(
  notation: Notation<T>,
  isClue: (entry: T) => boolean,
  locate: (index: number, size: Size, fieldName: string) => Pick<ClueEntry, "place" | "cells"> & { where: string },
): ClueAccess<Entries<T>> {
  return {
    list: (entries, size, fieldName) =>
      entries.flatMap((entry, index) => {
        if (entry === null || !isClue(entry)) return [];
        const { place, cells, where } = locate(index, size, fieldName);
        const text = notation.write(entry);
        return { index, text, place, cells, name: `the ${notation.name?.(entry) ?? text} ${where}` };
      }),
    drop: (entries, indexes) => entries.map((entry, index) => (indexes.has(index) ? null : entry)),
    copy: (entries, source, indexes) => entries.map((entry, index) => (indexes.has(index) ? source[index] : entry)),
  };
}

function gridReadings<T>(section: Section, notation: Notation<T>): Reading<Grid<T>>[] {
  return readTables(section, notation).map((table) => ({ ...table, value: () => table.values }));
}

/** A grid with an entry in some cells. Entries are clues, except those that `isClue` keeps as layout. */
export function cellsField<T>(notation: Notation<T>, isClue: (entry: T) => boolean = () => true): Field<Entries<T>> {
  const cell = orEmpty(notation, null);
  const absent = (size: Size): Entries<T> => makeGrid(size, () => null);
  return {
    shape: { kind: "cells", notation },
    clues: entryClues(notation, isClue, (index, size) => ({
      place: cellName(size, index),
      cells: [index],
      where: `at ${cellName(size, index)}`,
    })),
    readings: (section) =>
      section.lines.some(({ text }) => /[^ ]/.test(text)) ? gridReadings(section, cell) : [{ value: absent }],
    absent,
    write: (entries, size) => writeTable(size, entries.map(cell.write)),
  };
}

/** A grid that is all layout, with an entry in every cell. */
export function filledField<T>(notation: Notation<T>): Field<Grid<T>> {
  return {
    shape: { kind: "cells", notation },
    readings: (section) => gridReadings(section, notation),
    write: (entries, size) => writeTable(size, entries.map(notation.write)),
  };
}

/** A label in each cell. With `allowsHoles`, a cell may lie in no region. */
export function regionsField({ allowsHoles = false } = {}): Field<Regions> {
  const cell: Notation<string | null> = allowsHoles
    ? orEmpty(label, null)
    : { ...label, expected: "a label: every cell lies in a region" };
  return {
    shape: { kind: "regions", allowsHoles },
    faultIn: (value, size) => faultInRegions(value, size, allowsHoles),
    blank: (size) => makeGrid(size, () => 0),
    readings: (section) =>
      gridReadings(section, cell).map((reading) => ({
        ...reading,
        value: (size) => regionsFromLabels(size, reading.value(size)),
      })),
    write: (regions, size) =>
      writeTable(
        size,
        regions.map((region) => (region === null ? "." : labelAt(region))),
      ),
  };
}

/** A clue for each row or column, written outside the grid on one side. */
export function lineField<T>(side: Side, notation: Notation<T>): Field<Entries<T>> {
  const item = orEmpty(notation, null);
  const measures = side === "top" || side === "bottom" ? "columns" : "rows";
  return {
    shape: { kind: "line", notation, side },
    faultIn: (value, size) => faultInLine(value, size[measures], notation),
    clues: entryClues(
      notation,
      () => true,
      (index, size, name) => ({
        place: `${name} ${index + 1}`,
        cells: linesFrom(size, side)[index],
        where: `${BESIDE[side]} ${lineName(side, index)}`,
      }),
    ),
    readings: (section) =>
      readListsWithBlanks(section, item).map(({ values, tokens, how }) => {
        if (values.length > MAX_SIDE) throw tooManyLines(measures, tokens[MAX_SIDE]);
        if (values.length === 0)
          throw new PuzzleError(`found nothing, expected a clue or "." for each of the ${measures}`, section);
        return { [measures]: values.length, how, tokens, value: () => values };
      }),
    absent: (size) => new Array<null>(size[measures]).fill(null),
    write: (entries) => (entries.every((entry) => entry === null) ? undefined : entries.map(item.write).join(" ")),
  };
}
