import { type Heading, listed, pointsOf } from "@gp/genre/rules";
import { element, textElement } from "../markup.js";
import { figureOf, fitted, GUTTER, PAGE } from "./paper.js";
import {
  type BookletEntry,
  factsOf,
  haveOneKindOfKey,
  headline,
  keyInstructions,
  labelled,
  notesOf,
  pointsTable,
  ruleList,
  runsOf,
  worthOf,
} from "./parts.js";

/** In millimetres. */
const EXAMPLE_CELL = 6;
const MOST_HEIGHT = 110;
/** The pictures stand beside the text where they take no more than this. */
const MOST_WIDTH_BESIDE = 104;
const LEAST_CELL_BESIDE = 4.8;

function worthOfRun(own: readonly BookletEntry[]): string | undefined {
  if (own.every(({ puzzle }) => puzzle.points === undefined)) return undefined;
  if (own.length === 1) return worthOf(own[0].puzzle);
  return `${own.map(({ puzzle }) => pointsOf(puzzle) ?? puzzle.points ?? "–").join(", ")} points`;
}

function section(entries: readonly BookletEntry[], run: readonly number[]): string {
  const own = run.map((index) => entries[index]);
  const [{ genre, example }] = own;
  const numbers = run.length > 1 ? `${run[0] + 1}-${run[run.length - 1] + 1}` : `${run[0] + 1}`;
  const authors = [...new Set(own.flatMap(({ puzzle }) => puzzle.author ?? []))];
  const top = headline(`${numbers}. ${genre.name}`, worthOfRun(own));
  const text = [
    authors.length > 0 ? textElement("p", `By ${listed(authors)}`, "credit") : "",
    ruleList(genre),
    labelled("Answer", keyInstructions({ genre, puzzle: example?.puzzle ?? own[0].puzzle })),
  ];
  if (example?.solution === undefined) return element("section", { class: "block" }, [top, ...text]);
  const { puzzle, solution } = example;
  text.push(
    puzzle.note ? labelled("Note", puzzle.note) : "",
    labelled("Example answer", genre.answer(puzzle, solution)),
  );
  const figures = [figureOf(genre.draw(puzzle)), figureOf({ ...genre.draw(puzzle, solution), legend: undefined })];
  const both = { ...figures[0], width: figures[0].width + figures[1].width };
  const isBeside = fitted(both, EXAMPLE_CELL, MOST_WIDTH_BESIDE - GUTTER, MOST_HEIGHT) >= LEAST_CELL_BESIDE;
  const cell = fitted(both, EXAMPLE_CELL, (isBeside ? MOST_WIDTH_BESIDE : PAGE.width) - GUTTER, MOST_HEIGHT);
  const pictures = figures.map((figure) => element("div", { class: "picture" }, figure.at(cell)));
  const body = isBeside
    ? [element("div", { class: "row" }, [element("div", {}, text), ...pictures])]
    : [...text, element("div", { class: "row" }, pictures)];
  return element("section", { class: "block" }, [top, ...body]);
}

/** What competitors get beforehand. Of the puzzles themselves it has only their genres, authors and points. */
export function instructions(entries: readonly BookletEntry[], heading: Heading, masthead: string): string[] {
  const isAlike = (first: BookletEntry, next: BookletEntry): boolean =>
    haveOneKindOfKey(first, next) &&
    (next.puzzle.example === undefined || next.puzzle.example === first.puzzle.example);
  const table = element(
    "div",
    { class: "picture" },
    pointsTable(entries, ({ genre }) => genre.name),
  );
  return [
    element("header", { class: "row" }, [
      element("div", {}, [masthead, ...factsOf(heading), ...notesOf(heading)]),
      table,
    ]),
    ...runsOf(entries, isAlike).map((run) => section(entries, run)),
  ];
}
