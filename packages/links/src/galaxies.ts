import { cellPoint, letterAt } from "@gp/genre/rules";
import type { Point } from "@gp/grid";

export interface Circle {
  readonly at: Point;
  readonly letter?: string;
}

/** The words of a `galaxies` field, in reading order. A circle without a letter takes the one for its place. */
export const galaxyWords = (circles: readonly Circle[]): string[] =>
  circles
    .toSorted((one, other) => one.at.row - other.at.row || one.at.column - other.at.column)
    .map(({ at, letter }, index) => `${letter ?? letterAt(index)}@${cellPoint.write(at)}`);
