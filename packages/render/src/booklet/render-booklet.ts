import type { Heading } from "@gp/genre/rules";
import { element, htmlPage, textElement } from "../markup.js";
import { boundsAround } from "../svg/margins.js";
import { renderSvg } from "../svg/render-svg.js";
import { SVG_PITCH } from "../svg/shapes.js";
import {
  type BookletEntry,
  creditOf,
  DEFAULT_TITLE,
  factsOf,
  headline,
  keyInstructions,
  labelled,
  nameOf,
  notesOf,
  pointsTable,
  ruleList,
  worthOf,
} from "./parts.js";
import { STYLE } from "./style.js";

export interface BookletOptions {
  readonly title?: string | undefined;
  readonly heading?: Heading | undefined;
  /** Whether the solutions and keys follow the puzzles. If not, nothing of them is in the file. */
  readonly solutions: boolean;
}

/** In CSS pixels: about 10 mm to write in, and 5 mm to check against. */
const PUZZLE_CELL = 38;
const SOLUTION_CELL = 20;

function puzzleSection(entry: BookletEntry, index: number): string {
  const { genre, puzzle } = entry;
  return element("section", { class: "puzzle" }, [
    headline(`${index + 1}. ${nameOf(entry)}`, worthOf(puzzle)),
    creditOf(puzzle),
    ruleList(genre),
    puzzle.note ? labelled("Note", puzzle.note) : "",
    labelled("Answer", keyInstructions(entry)),
    renderSvg(genre.draw(puzzle), { cellSize: PUZZLE_CELL }),
  ]);
}

function solutionSection(entry: BookletEntry, index: number): string {
  const { genre, puzzle, solution } = entry;
  const heading = textElement("h3", `${index + 1}. ${nameOf(entry)}`);
  if (solution === undefined) {
    return element("section", { class: "solution" }, [heading, textElement("p", "No solution was given.")]);
  }
  const scene = { ...genre.draw(puzzle, solution), legend: undefined };
  const { left, right } = boundsAround(scene);
  const cellsAcross = (right - left) / SVG_PITCH;
  const breadth = cellsAcross > 20 ? " full" : cellsAcross > 12 ? " wide" : "";
  return element("section", { class: `solution${breadth}` }, [
    heading,
    renderSvg(scene, { cellSize: SOLUTION_CELL }),
    labelled("Answer", genre.answer(puzzle, solution)),
  ]);
}

/** A round as one HTML file, with no script and nothing to fetch, that prints on A4. */
export function renderBooklet(
  entries: readonly BookletEntry[],
  { heading = {}, title = heading.title ?? DEFAULT_TITLE, solutions }: BookletOptions,
): string {
  const body = [
    textElement("h1", title),
    ...factsOf(heading),
    ...notesOf(heading),
    pointsTable(entries),
    ...entries.map(puzzleSection),
  ];
  if (solutions) {
    body.push(
      element("div", { class: "solutions" }, [textElement("h2", "Solutions"), ...entries.map(solutionSection)]),
    );
  }
  return htmlPage(title, STYLE, body);
}
