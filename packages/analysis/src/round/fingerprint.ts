import type { Genre, Mark, Puzzle } from "@gp/genre";
import {
  edgeEnds,
  edges,
  makeGrid,
  type Regions,
  SYMMETRIES,
  transformCell,
  transformGrid,
  transformSize,
} from "@gp/grid";

/** What stays of an entry when the grid is turned. An arrow or the end of a ship does not, and the solution speaks for it. */
const digitsOf = (text: string): string => [...text.replace(/\D/g, "")].sort().join("");
const formOf = (mark: Mark | null): string => (mark === "." || /^[\p{L}\d]+$/u.test(`${mark}`) ? `${mark}` : "#");

/** A text that two puzzles share if one is the other, be it turned or mirrored. It is made from clues, layout and solution. */
export function fingerprintOf<P extends Puzzle, S>(genre: Genre<P, S>, puzzle: P, solution: S): string {
  const kind = genre.definition.solution;
  const marks = kind.toMarks(solution, puzzle);
  // These marks tell where a piece starts, or which side of a cell is drawn, and so do not turn with the grid.
  const areTurnable = kind.input !== "placements" && kind.gesture === undefined;
  const inCells = makeGrid(puzzle, (cell) => (areTurnable ? formOf(marks.cells[cell]) : ""));
  const onEdges = marks.joins.map((joined) => `${joined}`);
  const elsewhere: string[] = [];
  for (const [property, { shape, spots, write }] of genre.fields) {
    const value = puzzle[property as keyof P];
    if (shape.kind === "regions") {
      for (const edge of edges(puzzle))
        onEdges[edge] += new Set(edgeEnds(puzzle, edge).map((cell) => (value as Regions)[cell])).size;
    } else if (shape.kind !== "other") {
      (value as readonly unknown[]).forEach((entry, index) => {
        const text = entry === null ? "" : `(${digitsOf(shape.notation.write(entry))})`;
        if (shape.kind === "cells") inCells[index] += text;
        else if (text) elsewhere.push(text);
      });
    } else if (!spots) elsewhere.push(digitsOf(write(value, puzzle) ?? ""));
  }
  const images = SYMMETRIES.map((symmetry) => {
    const lines = edges(puzzle).map((edge) => {
      const ends = edgeEnds(puzzle, edge).map((cell) => transformCell(puzzle, cell, symmetry));
      return `${Math.min(...ends)}-${Math.max(...ends)}${onEdges[edge]}`;
    });
    return `${transformSize(puzzle, symmetry).rows} ${transformGrid(puzzle, inCells, symmetry)} ${lines.sort()}`;
  });
  return `${genre.id} ${elsewhere.filter(Boolean).sort()} ${images.sort()[0]}`;
}
