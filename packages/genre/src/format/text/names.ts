import { plain } from "./characters.js";

/** A name without its letter case, spaces and punctuation, so that all the ways to type it come out equal. */
export const nameKey = (name: string): string =>
  plain(name)
    .toLowerCase()
    .replace(/[\s_()\u2010-\u2015,-]/g, "");

/** `topPlus` is written `top-plus` in a file. */
export const fieldName = (property: string): string =>
  property.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);

/** The number of letters to add, drop, change or swap with a neighbour. */
function editDistance(one: string, other: string): number {
  let beforePrevious: number[] = [];
  let previous = Array.from({ length: other.length + 1 }, (_, index) => index);
  for (let row = 1; row <= one.length; row++) {
    const current = [row];
    for (let column = 1; column <= other.length; column++) {
      const change = previous[column - 1] + (one[row - 1] === other[column - 1] ? 0 : 1);
      const swapped = row > 1 && column > 1 && one[row - 1] === other[column - 2] && one[row - 2] === other[column - 1];
      const swap = swapped ? beforePrevious[column - 2] + 1 : Infinity;
      current.push(Math.min(previous[column] + 1, current[column - 1] + 1, change, swap));
    }
    [beforePrevious, previous] = [previous, current];
  }
  return previous[other.length];
}

const LONGEST_COMPARED = 60;

/** The known name that is most like the typed one, and whether it is near enough to have been meant. */
export function nearestName(typed: string, known: readonly string[]): { name: string; isNear: boolean } {
  const key = nameKey(typed.slice(0, LONGEST_COMPARED));
  const distances = known.map((name) => editDistance(key, nameKey(name)));
  const least = Math.min(...distances);
  const name = known[distances.indexOf(least)];
  return { name, isNear: least <= (name.length <= 5 ? 1 : 2) };
}
