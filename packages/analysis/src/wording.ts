import { type Clue, type GenreRules, listed, type Puzzle, plural } from "@gp/genre";
import { type Cell, cellName, type Size } from "@gp/grid";
import { cellsOfFact, type Fact } from "./facts.js";
import type { Grounds } from "./grounds.js";

const MOST_NAMED = 6;

/** `W at r2c3`. */
export const describeClue = ({ text, place }: Clue): string => `${text} at ${place}`;

function several(noun: string, names: readonly string[]): string[] {
  if (names.length === 0) return [];
  return [
    names.length > MOST_NAMED
      ? plural(names.length, noun)
      : `the ${noun}${names.length > 1 ? "s" : ""} ${listed(names)}`,
  ];
}

/** `the clue W at r2c3, and the rules white-circle and one-loop`. */
export function describeGrounds(size: Size, { clues, regions, rules }: Grounds, marked: readonly Cell[] = []): string {
  const parts = [
    ...several("clue", clues.map(describeClue)),
    ...several(
      "region",
      regions.map((cells) => `at ${cellName(size, cells[0])}`),
    ),
    ...(marked.length === 0
      ? []
      : [
          `what is marked ${marked.length > MOST_NAMED ? `in ${marked.length} cells` : `at ${listed(marked.map((cell) => cellName(size, cell)))}`}`,
        ]),
    ...several("rule", rules),
  ];
  return parts.length < 2 ? parts.join("") : `${parts.slice(0, -1).join(", ")}, and ${parts.at(-1)}`;
}

/** `r2c3 is shaded`, `the loop runs from r1c1 to r1c2`. */
export function describeFact<P extends Puzzle, S>(
  { definition: { solution: kind } }: GenreRules<P, S>,
  size: Size,
  fact: Fact,
): string {
  const [one, other] = cellsOfFact(size, fact).map((cell) => cellName(size, cell));
  if ("cell" in fact) return `${one} ${kind.describe(fact.mark)}`;
  if (kind.input === "loop") return `the loop ${fact.joined ? "runs" : "does not run"} between ${one} and ${other}`;
  return fact.joined ? `${one} and ${other} lie in one region` : `a border runs between ${one} and ${other}`;
}
