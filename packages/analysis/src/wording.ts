import { type Clue, listed, type Puzzle } from "@gp/genre";
import { type Cell, cellName, columnOf, nameCells, rowOf, type Size } from "@gp/grid";
import type { Suggestion } from "./fixes/suggestion.js";
import type { Grounds } from "./grounds.js";

const MOST_NAMED = 6;

/** `the white circle at r2c3`, `the 12 above column 3`. */
export const describeClue = ({ name, text, place }: Clue): string => name ?? `the ${text} at ${place}`;

/** `r2c3`, `row 3`, `the cells from r1c2 to r4c2`, `the region at r1c1`. */
export function describeRegion(size: Size, cells: readonly Cell[]): string {
  const [first, last] = [
    cells.reduce((one, other) => Math.min(one, other)),
    cells.reduce((one, other) => Math.max(one, other)),
  ];
  const [row, column] = [rowOf(size, first), columnOf(size, first)];
  const isAcross = rowOf(size, last) === row;
  const isDown = cells.every((cell) => columnOf(size, cell) === column);
  if (cells.length === 1) return cellName(size, first);
  if (isAcross && cells.length === size.columns) return `row ${row + 1}`;
  if (isDown && cells.length === size.rows) return `column ${column + 1}`;
  const isRun = (isAcross || isDown) && last - first === (cells.length - 1) * (isAcross ? 1 : size.columns);
  return isRun
    ? `the cells from ${cellName(size, first)} to ${cellName(size, last)}`
    : `the region at ${cellName(size, first)}`;
}

/** `the white circle at r2c3 and the region at r1c1`. With neither clues nor regions, it is `the rules`. */
export function describeGrounds(size: Size, { clues, regions }: Grounds, marked: readonly Cell[] = []): string {
  const few = <T>(items: readonly T[], describe: (item: T) => string, nouns: string): string[] =>
    items.length > MOST_NAMED ? [`${items.length} ${nouns}`] : items.map(describe);
  const parts = [
    ...few(clues, describeClue, "clues"),
    ...few(regions, (cells) => describeRegion(size, cells), "parts of the grid"),
    ...(marked.length === 0 ? [] : [`what is marked at ${nameCells(size, marked)}`]),
  ];
  return listed(parts) || "the rules";
}

/** `add the 3 at r2c2`, `move r3c4 into the region of r3c5`. */
export function describeSuggestion({ clues, moves = [], puzzle }: Suggestion<Puzzle, unknown>): string {
  const moved = moves.map(
    ({ cell, towards }) => `${cellName(puzzle, cell)} into the region of ${cellName(puzzle, towards)}`,
  );
  return moved.length > 0 ? `move ${moved.join(", then ")}` : `add ${describeClues(clues)}`;
}

/** Like clues are said together: `the 3 at r1c1 and r2c4; and the 5 at r3c3`. */
function describeClues(clues: readonly Clue[]): string {
  const placesByStart = new Map<string, string[]>();
  for (const clue of clues) {
    const name = describeClue(clue);
    const place = name.endsWith(` at ${clue.place}`) ? clue.place : "";
    const start = name.slice(0, name.length - place.length);
    placesByStart.set(start, [...(placesByStart.get(start) ?? []), place]);
  }
  const parts = [...placesByStart].map(([start, places]) => start + listed(places));
  return parts.length === clues.length || parts.length === 1
    ? listed(parts)
    : `${parts.slice(0, -1).join("; ")}; and ${parts.at(-1)}`;
}

/** A clause as a sentence. The name of a cell keeps its small letter. */
export const sentenceOf = (clause: string): string => `${clause.replace(/^(?!r\d)./, (first) => first.toUpperCase())}.`;

/** Where a step is to be looked for, without saying what it is: `the white circle at r2c3`, `the cells around r4c4`. */
export function describePlace(size: Size, step: Grounds & { readonly cells: readonly Cell[] }): string {
  const named = step.clues.length > 0 ? { ...step, regions: [] } : step;
  const count = named.clues.length + named.regions.length;
  return count > 0 && count <= MOST_NAMED
    ? describeGrounds(size, named)
    : `the cells around ${cellName(size, step.cells[0] ?? 0)}`;
}
