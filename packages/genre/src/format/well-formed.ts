// Puzzles and solutions are plain data that a program may build by hand. A value is well formed if its own notation
// writes it and reads it back.
import { cellCount, cellName, type Regions, regionCells, regionsFromLabels, type Size } from "@gp/grid";
import type { RulesDefinition } from "../contract.js";
import type { Puzzle } from "../puzzle.js";
import type { Field } from "./fields/field.js";
import { propertyOf } from "./print.js";
import { PuzzleError } from "./text/errors.js";
import { fieldName } from "./text/names.js";
import type { Notation } from "./text/notation.js";
import { sectionOf } from "./text/sections.js";

const LONGEST_SHOWN = 40;

function shown(value: unknown): string {
  const text = (typeof value === "object" || typeof value === "string" ? JSON.stringify(value) : null) ?? `${value}`;
  return text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text;
}

/** Reading may put the parts of a value in order, or number them afresh, so within those only the types must agree. */
function isAlike(value: unknown, readBack: unknown): boolean {
  if (typeof value !== "object" || value === null) return typeof value === typeof readBack;
  const leaves = (each: unknown): string[] =>
    typeof each === "object" && each !== null ? Object.values(each).flatMap(leaves) : each == null ? [] : [typeof each];
  const types = (each: unknown): string => [...new Set(leaves(each))].sort().join();
  return Array.isArray(value) === Array.isArray(readBack) && types(value) === types(readBack);
}

/** Code that is handed nonsense may throw anything. */
function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

function survives<T>(value: T, roundTrip: (value: T) => unknown): boolean {
  const readBack = attempt(() => roundTrip(value));
  return typeof value === "string" ? readBack === value : readBack !== undefined && isAlike(value, readBack);
}

const isIndex = (value: unknown, bound: number): boolean =>
  Number.isInteger(value) && (value as number) >= 0 && (value as number) < bound;

function faultInList(value: unknown, length: number, faultOf: (entry: unknown) => string | false): string | undefined {
  if (!Array.isArray(value)) return `is ${shown(value)}, expected a list of ${length}`;
  if (value.length !== length) return `has ${value.length} entries, expected ${length}`;
  for (let index = 0; index < length; index++) {
    const expected = faultOf(value[index]);
    if (expected) return `has ${shown(value[index])} at index ${index}, expected ${expected}`;
  }
  return undefined;
}

const entryFault = (notation: Notation<unknown>, mayBeEmpty: boolean) => (entry: unknown) =>
  !(entry === null && mayBeEmpty) &&
  !survives(entry, (each) => notation.read(notation.write(each))) &&
  `${notation.expected}${mayBeEmpty ? ", or null" : ""}`;

export const faultInLine = (value: unknown, length: number, notation: Notation<unknown>): string | undefined =>
  faultInList(value, length, entryFault(notation, true));

export function faultInRegions(value: unknown, size: Size, allowsHoles: boolean): string | undefined {
  const isRegion = (entry: unknown): boolean => (entry === null ? allowsHoles : isIndex(entry, cellCount(size)));
  const fault = faultInList(value, cellCount(size), (entry) => !isRegion(entry) && "the number of a region");
  if (fault) return fault;
  const regions = regionCells(value as Regions);
  const isSound =
    regions.every(({ length }) => length > 0) &&
    regionCells(regionsFromLabels(size, value as Regions)).length === regions.length;
  return isSound ? undefined : "must number its regions from 0 with no gap, and each must be connected";
}

function faultInField(name: string, field: Field<unknown>, value: unknown, size: Size): string | undefined {
  const { shape } = field;
  if (field.faultIn) return field.faultIn(value, size);
  if (shape.kind === "cells") return faultInList(value, cellCount(size), entryFault(shape.notation, !!field.absent));
  if (value === undefined && field.absent) return undefined;
  const roundTrip = (each: unknown): unknown => {
    const text = field.write(each, size);
    if (text === undefined)
      return field.absent?.(size) ?? (Array.isArray(each) && each.length === 0 ? each : undefined);
    return field
      .readings(sectionOf(fieldName(name), text))
      .find(({ rows = size.rows, columns = size.columns }) => rows === size.rows && columns === size.columns)
      ?.value(size);
  };
  return survives(value, roundTrip) ? undefined : `cannot be ${shown(value)}`;
}

/** Throws a `PuzzleError` unless the value has the form of the genre's puzzles. */
export function checkForm(fields: ReadonlyMap<string, Field<unknown>>, puzzle: Puzzle): void {
  if (typeof puzzle !== "object" || puzzle === null)
    throw new PuzzleError(`found ${shown(puzzle)}, expected a puzzle, such as parse returns`);
  const refuse = (name: string, fault: string | false | undefined): void => {
    if (fault) throw new PuzzleError(`the puzzle's "${name}" ${fault}`);
  };
  for (const name of ["rows", "columns"] as const)
    refuse(
      name,
      !(isIndex(puzzle[name], Infinity) && puzzle[name] > 0) &&
        `is ${shown(puzzle[name])}, expected a whole number from 1`,
    );
  for (const [name, bound] of [
    ["answerRows", puzzle.rows],
    ["answerCells", cellCount(puzzle)],
    ["decoration", cellCount(puzzle)],
  ] as const) {
    const places = (!fields.has(name) && puzzle[name]) || [];
    const fits = Array.isArray(places) && places.every((place) => isIndex(place, bound));
    refuse(name, !fits && `is ${shown(places)}, expected a list of numbers from 0 to ${bound - 1}`);
  }
  for (const [name, field] of fields) refuse(name, faultInField(name, field, propertyOf(puzzle, name), puzzle));
}

/** Makes the function that throws unless a value has the form of a solution, be it right or wrong. */
export function solutionChecker<P extends Puzzle, S>({
  solution: kind,
  name,
}: RulesDefinition<P, S>): (puzzle: P, solution: S) => void {
  // A validator may be called a million times, on grids of the same few signs.
  const knownSigns = new Set<unknown>();
  const roundTrip = (puzzle: P) => (solution: S) =>
    kind.read(sectionOf("solution", kind.write(solution, puzzle)), puzzle);
  return (puzzle, solution) => {
    if (!Array.isArray(solution) || kind.input === "placements") {
      if (survives(solution, roundTrip(puzzle)) && typeof solution === "object") return;
      throw new PuzzleError(`found ${shown(solution)}, expected a solution of ${name}`);
    }
    const board = kind.boardOf?.(puzzle) ?? puzzle;
    if (solution.length !== cellCount(board))
      throw new RangeError(
        `the solution has ${solution.length} cells, but the puzzle is ${puzzle.rows}×${puzzle.columns}`,
      );
    const readBack = (signs: unknown[]): unknown[] | undefined =>
      attempt(() => roundTrip(puzzle)(signs as S) as unknown[]);
    let whole: unknown[] | undefined;
    for (let cell = 0; cell < solution.length; cell++) {
      const sign: unknown = solution[cell];
      if (knownSigns.has(sign)) continue;
      // Where the whole cannot be read, a grid of this sign alone shows whether it is the one to blame.
      const alone = (): unknown => readBack(solution.map(() => sign))?.[cell];
      whole ??= readBack(solution) ?? [];
      if (!survives(sign, () => (whole?.length ? whole[cell] : alone())))
        throw new PuzzleError(
          `the solution has ${shown(sign)} at ${cellName(board, cell)}, which means nothing in ${name}`,
        );
      if (typeof sign !== "object" || sign === null) knownSigns.add(sign);
    }
  };
}
