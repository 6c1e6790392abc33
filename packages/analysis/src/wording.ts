import { type Clue, type GenreRules, listed, type Puzzle, plural } from "@gp/genre";
import { type Cell, cellName, columnOf, rowOf, type Size } from "@gp/grid";
import { cellsOfFact, type Fact } from "./facts.js";
import type { Grounds } from "./grounds.js";

const MOST_NAMED = 6;

const OUTSIDE: Readonly<Record<string, string>> = {
  top: "above column",
  bottom: "below column",
  left: "left of row",
  right: "right of row",
};

/** `W at r2c3`, `12 above column 3`, `2 (plus) left of row 1`. */
export function describeClue({ text, place }: Clue): string {
  const [, side, kind, line] = /^(top|bottom|left|right)(?:-(\S+))? (\d+)$/.exec(place) ?? [];
  return side ? `${text}${kind ? ` (${kind})` : ""} ${OUTSIDE[side]} ${line}` : `${text} at ${place}`;
}

/** `r2c3`, `row 3`, `the cells from r1c2 to r4c2`, `the region at r1c1`. */
function describeRegion(size: Size, cells: readonly Cell[]): string {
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
  const marks =
    marked.length > MOST_NAMED
      ? `in ${marked.length} cells`
      : `at ${listed(marked.map((cell) => cellName(size, cell)))}`;
  const parts = [
    ...several("clue", clues.map(describeClue)),
    ...(regions.length > MOST_NAMED
      ? [`${regions.length} parts of the grid`]
      : regions.map((cells) => describeRegion(size, cells))),
    ...(marked.length === 0 ? [] : [`what is marked ${marks}`]),
    ...several("rule", rules),
  ];
  return parts.length < 2 ? parts.join("") : `${parts.slice(0, -1).join(", ")}, and ${parts.at(-1)}`;
}

const PLURAL_VERBS: Readonly<Record<string, string>> = { is: "are", holds: "each hold", stays: "stay", lies: "lie" };

function describeCells(names: readonly string[], description: string): string[] {
  const [verb, ...rest] = description.split(" ");
  return names.length > 1 && Object.hasOwn(PLURAL_VERBS, verb) && rest[0] !== "the"
    ? [`${listed(names)} ${PLURAL_VERBS[verb]} ${rest.join(" ")}`]
    : names.map((name) => `${name} ${description}`);
}

/** Like facts are said together: `r1c1 and r1c2 are off the loop; the loop runs between r2c1 and r2c2`. */
export function describeFacts<P extends Puzzle, S>(
  { definition: { solution: kind } }: GenreRules<P, S>,
  size: Size,
  facts: readonly Fact[],
): string {
  const namesOf = (fact: Fact): string =>
    cellsOfFact(size, fact)
      .map((cell) => cellName(size, cell))
      .join(" and ");
  const marks = new Set(facts.flatMap((fact) => ("cell" in fact ? fact.mark : [])));
  const claims = [...marks].flatMap((mark) =>
    describeCells(facts.filter((fact) => "cell" in fact && fact.mark === mark).map(namesOf), kind.describe(mark)),
  );
  for (const joined of [true, false]) {
    const pairs = facts.filter((fact) => "joined" in fact && fact.joined === joined).map(namesOf);
    if (pairs.length === 0) continue;
    const between = (conjunction: string): string => `between ${pairs.join(`, ${conjunction} between `)}`;
    if (kind.input === "loop")
      claims.push(joined ? `the loop runs ${between("and")}` : `the loop does not run ${between("or")}`);
    else if (joined) claims.push([`${pairs[0]} lie in one region`, ...pairs.slice(1)].join(", as do "));
    else claims.push(`a border runs ${between("and")}`);
  }
  return claims.join("; ");
}
