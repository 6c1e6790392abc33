import { type GenreRules, listed, type Mark, type Puzzle } from "@gp/genre";
import { type Cell, cellName, type Edge, edgeEnd, edgeStart, nameCells, type Size } from "@gp/grid";
import { type Literal, type Notion, not } from "@gp/solver";
import { type Fact, withFacts } from "../facts.js";
import type { Stage } from "./stage.js";

const MOST_NOTIONS_NAMED = 2;
const MOST_CELLS_NAMED = 16;

export function grouped<T, Key>(items: readonly T[], keyOf: (item: T) => Key): [Key, T[]][] {
  const groups = new Map<Key, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups];
}

/** Clauses that may have an "and" of their own. */
const joined = (clauses: readonly string[]): string =>
  clauses.length < 2 ? clauses.join("") : `${clauses.slice(0, -1).join(", ")}, and ${clauses.at(-1)}`;

/** `holds 5` as `hold 5`, and `is shaded` as `be shaded` or `are shaded`. */
const withVerb = (description: string, forIs: string): string =>
  description.replace(/^\w+/, (verb) => (verb === "is" ? forIs : verb === "has" ? "have" : verb.replace(/s$/, "")));

function describeCells(size: Size, cells: readonly Cell[], description: string): string {
  if (cells.length === 1) return `${cellName(size, cells[0])} ${description}`;
  const each = /^\w+ (a|an|\d+)\b/.test(description) ? "each " : "";
  const verb = description.startsWith("is ") ? `are ${each}${description.slice(3)}` : each + withVerb(description, "");
  const names = nameCells(size, cells);
  return `${names.split(",").length > MOST_CELLS_NAMED ? `${cells.length} more cells` : names} ${verb}`;
}

/** The lines that some edges make, each as the cells at which it starts, turns and ends. */
function cornersOf(size: Size, edges: readonly Edge[]): Cell[][] {
  const left = edges.map((edge) => [edgeStart(edge), edgeEnd(size, edge)]);
  const lines: Cell[][] = [];
  for (let line = left.shift(); line; line = left.shift()) {
    for (let side = 0; side < 2; side++) {
      for (let index = 0; index >= 0; ) {
        const end = line[line.length - 1];
        index = left.findIndex((pair) => pair.includes(end));
        if (index >= 0) line.push(...left.splice(index, 1)[0].filter((cell) => cell !== end));
      }
      line.reverse();
    }
    lines.push(line.filter((cell, index, all) => 2 * cell !== all[index - 1] + all[index + 1]));
  }
  return lines;
}

function describeLine(size: Size, corners: readonly Cell[], start: Cell | undefined): string {
  const [first, ...rest] = (corners.at(-1) === start ? corners.toReversed() : corners).map((cell) =>
    cellName(size, cell),
  );
  return `from ${first}${rest.length > 1 ? ` through ${listed(rest.slice(0, -1))}` : ""} to ${rest.at(-1)}`;
}

/** Like facts are said together: `the loop runs from r2c1 to r2c4, and r1c1 and r1c2 are off the loop`. A line that ends at `start` is told from there. */
export function describeFacts<P extends Puzzle, S>(
  { definition: { solution: kind } }: GenreRules<P, S>,
  size: P,
  facts: readonly Fact[],
  start?: Cell,
): string {
  if (kind.describeAll) return kind.describeAll(withFacts(size, facts), size);
  const edgesThat = (areJoined: boolean): Edge[] =>
    facts.flatMap((fact) => ("edge" in fact && fact.joined === areJoined ? fact.edge : []));
  const pairs = (edges: readonly Edge[], word: string): string[] =>
    edges.map((edge) => `${cellName(size, edgeStart(edge))} ${word} ${cellName(size, edgeEnd(size, edge))}`);
  const [drawn, cut] = [edgesThat(true), edgesThat(false)];
  const clauses: string[] = [];
  if (kind.input === "loop" && drawn.length > 0)
    clauses.push(
      `the loop runs ${listed(cornersOf(size, drawn).map((corners) => describeLine(size, corners, start)))}`,
    );
  const inCells = facts.filter((fact) => "cell" in fact);
  for (const [mark, alike] of grouped(inCells, (fact) => fact.mark)) {
    const cells = alike.map(({ cell }) => cell);
    clauses.push(describeCells(size, cells, kind.describe(mark)));
  }
  if (kind.input !== "loop" && drawn.length > 0) clauses.push(listed(pairs(drawn, "is joined to")));
  if (cut.length === 0) return joined(clauses);
  if (kind.input !== "loop") return joined([...clauses, `a border parts ${listed(pairs(cut, "from"))}`]);
  const ways = `from ${pairs(cut, "to").join(", nor from ")}`;
  return drawn.length > 0 && inCells.length === 0
    ? `${clauses[0]}, but not ${ways}`
    : joined([...clauses, `the loop does not run ${ways}`]);
}

/** `hold 5 or 6`, `be empty or hold 3`. */
function eitherOf({ genre }: Stage, marks: readonly Mark[]): string {
  const descriptions = marks
    .map((mark) => withVerb(genre.definition.solution.describe(mark), "be").split(" "))
    .sort((one, other) => `${one}`.localeCompare(`${other}`, "en", { numeric: true }));
  const byVerb = grouped(descriptions, ([verb]) => verb).map(([verb, alike]) => {
    const objects = alike.map((words) => words.slice(1).join(" "));
    return `${verb} ${listed(objects, "or")}`;
  });
  return listed(byVerb, "or");
}

/** `r1c1 and r1c2 cannot hold 5 or 6`, or, where that is shorter, `r1c1 can only hold 8 or 9`. */
function describeRuledOut(stage: Stage, facts: readonly { cell: Cell; mark: Mark }[]): string[] {
  const hasAllValues = stage.genre.definition.solution.input === "symbols";
  const byCell = grouped(facts, ({ cell }) => cell).map(([cell, own]) => {
    const gone = own.map(({ mark }) => mark);
    const left = stage.picture.cells?.[cell].values.filter((mark) => !gone.includes(mark)) ?? [];
    const isShorter = hasAllValues && left.length > 0 && left.length < gone.length;
    return { cell, text: isShorter ? `can only ${eitherOf(stage, left)}` : `cannot ${eitherOf(stage, gone)}` };
  });
  return grouped(byCell, ({ text }) => text).map(([text, alike]) => {
    const cells = alike.map(({ cell }) => cell);
    return `${nameCells(stage.puzzle, cells)} ${text}`;
  });
}

function describeFailed(notions: readonly Notion[]): string[] {
  return grouped(notions, ({ among }) => among).flatMap(([among, alike]) =>
    among && alike.length > MOST_NOTIONS_NAMED
      ? `${alike.length} ${among} are ruled out`
      : alike.map(({ fails }) => fails),
  );
}

/** Marks and notions, true or ruled out, as one clause. */
export function describeLiterals(stage: Stage, given: readonly Literal[], start?: Cell): string {
  const literals = [...new Set(given)];
  const facts = literals.flatMap((literal) => stage.facts.get(literal) ?? []);
  const unmarked = literals.filter((literal) => !stage.isMark(literal));
  const candidates = unmarked.filter((literal) => stage.isMark(not(literal)));
  const notions = unmarked.filter((literal) => !stage.isMark(not(literal)));
  const ruledOut = candidates
    .flatMap((literal) => stage.facts.get(not(literal)) ?? [])
    .filter((fact) => "cell" in fact);
  return joined([
    ...notions.flatMap((literal) => stage.notionOf(literal)?.holds ?? []),
    ...(facts.length > 0 ? [describeFacts(stage.genre, stage.puzzle, facts, start)] : []),
    ...describeRuledOut(stage, ruledOut),
    ...describeFailed(notions.flatMap((literal) => (!stage.isNotion(literal) && stage.notionOf(not(literal))) || [])),
  ]);
}
