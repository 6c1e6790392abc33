import { DIFFICULTIES, type Hints, hint } from "@gp/analysis";
import type { Genre } from "@gp/genre";
import { cellCount } from "@gp/grid";
import type { Case } from "./cases.js";
import { median, timed, total } from "./statistics.js";
import { figure, table } from "./table.js";

const MOST_CELLS = 200;
const USUAL_CELLS = { least: 80, most: 120 };
const WALKS_TO_WARM_UP = 5;

function gradesOf(walks: readonly Hints[]): string {
  const counts = [...DIFFICULTIES, undefined].map(
    (grade) => walks.filter(({ difficulty }) => difficulty === grade).length,
  );
  return counts
    .flatMap((count, index) => (count > 0 ? `${count} ${DIFFICULTIES[index] ?? "unfinished"}` : []))
    .join(", ");
}

interface Run {
  readonly walk: Hints;
  readonly cells: number;
  readonly ms: number;
  /** For one hint, halfway through the walk. */
  readonly nextMs: number;
}

function runsOf(genre: Genre, cases: readonly Case[], timeoutMs: number): Run[] {
  const puzzles = cases
    .flatMap((each) => (each.genre === genre.id && each.status === "unique" ? genre.parse(each.puzzle) : []))
    .filter((puzzle) => cellCount(puzzle) <= MOST_CELLS);
  for (const puzzle of puzzles.slice(0, WALKS_TO_WARM_UP)) hint(genre, puzzle, { all: true, timeoutMs });
  return puzzles.map((puzzle) => {
    const { result: walk, ms } = timed(() => hint(genre, puzzle, { all: true, timeoutMs }));
    const progress = walk.steps[walk.steps.length >> 1]?.progress;
    return { walk, ms, cells: cellCount(puzzle), nextMs: timed(() => hint(genre, puzzle, { progress, timeoutMs })).ms };
  });
}

function rowOf(name: string, runs: readonly Run[]): string[] {
  const walks = runs.map(({ walk }) => walk);
  const usual = runs.filter(({ cells }) => cells >= USUAL_CELLS.least && cells <= USUAL_CELLS.most);
  const links = walks.flatMap(({ steps }) =>
    steps.flatMap(({ depth, chain = [] }) => (depth === "supposition" ? chain.length - 1 : [])),
  );
  const middle = (values: readonly number[]): string => (values.length > 0 ? figure(median(values)) : "");
  return [
    name,
    `${runs.length}`,
    middle(walks.map(({ steps }) => steps.filter(({ depth }) => depth !== "direct").length)),
    middle(links),
    `${walks.filter(({ steps }) => steps.some(({ depth }) => depth === "search")).length}`,
    middle(usual.map(({ ms }) => ms)),
    middle(usual.map(({ nextMs }) => nextMs)),
    gradesOf(walks),
  ];
}

/** What whole walks of the small cases are made of, and how long they take. */
export function reasoningReport(genres: readonly Genre[], cases: readonly Case[], timeoutMs: number): string {
  const walked = genres
    .map((genre) => ({ id: genre.id, runs: runsOf(genre, cases, timeoutMs) }))
    .filter(({ runs }) => runs.length > 0);
  const rows = walked.map(({ id, runs }) => rowOf(id, runs));
  const allRuns = walked.flatMap(({ runs }) => runs);
  if (walked.length > 1) rows.push(rowOf("all together", allRuns));
  return table(["genre", "cases", "beyond direct", "links", "need search", "walk ms", "next hint ms", "grades"], rows);
}

/** For each set of ranked cases, the share of its pairs that effort puts in order. A tie counts half. */
export function orderingReport(genres: readonly Genre[], cases: readonly Case[], timeoutMs: number): string {
  const rows = genres.flatMap((genre) => {
    const ranked = cases.filter((each) => each.genre === genre.id && each.set !== undefined);
    return [...new Set(ranked.map(({ set }) => set))].map((name) => {
      const runs = ranked
        .filter(({ set }) => set === name)
        .map(({ rank = 0, puzzle }) => ({ rank, walk: hint(genre, genre.parse(puzzle), { all: true, timeoutMs }) }));
      const scores = runs.flatMap((easier) =>
        runs
          .filter(({ rank }) => rank > easier.rank)
          .map(
            ({ walk }) =>
              (1 + Math.sign((walk.effort ?? Number.MAX_VALUE) - (easier.walk.effort ?? Number.MAX_VALUE))) / 2,
          ),
      );
      const ranks = [...new Set(runs.map(({ rank }) => rank))].sort((one, other) => one - other);
      const grades = ranks.map((wanted) => gradesOf(runs.flatMap(({ rank, walk }) => (rank === wanted ? walk : []))));
      return [
        `${name}`,
        `${scores.length}`,
        `${Math.round((100 * total(scores)) / scores.length)}%`,
        grades.join("; "),
      ];
    });
  });
  return table(["set", "pairs", "in order", "grades, by rank"], rows);
}
