import type { GenreRules, Puzzle } from "@gp/genre/rules";
import { element, escaped, htmlPage, rounded, textElement } from "../markup.js";
import { boundsAround } from "../svg/margins.js";
import { renderSvg } from "../svg/render-svg.js";
import { SVG_PITCH } from "../svg/shapes.js";
import { STYLE } from "./style.js";

export interface BookletEntry<P extends Puzzle = Puzzle, S = unknown> {
  readonly genre: GenreRules<P, S>;
  readonly puzzle: P;
  readonly solution?: S | undefined;
}

export interface BookletOptions {
  readonly title?: string | undefined;
  /** Whether the solutions and keys follow the puzzles. If not, nothing of them is in the file. */
  readonly solutions: boolean;
}

/** In CSS pixels: about 10 mm to write in, and 5 mm to check against. */
const PUZZLE_CELL = 38;
const SOLUTION_CELL = 20;

function nameOf({ genre, puzzle }: BookletEntry): string {
  return puzzle.title ? `${genre.name}: ${puzzle.title}` : genre.name;
}

/** A file may state its points in words. They are shown as they are, and only plain numbers are added up. */
const pointsOf = ({ points = "" }: Puzzle): number | undefined =>
  /^\d+(\.\d+)?$/.test(points) ? Number(points) : undefined;

function pointsTable(entries: readonly BookletEntry[]): string {
  const row = (tag: string, [number, name, points]: readonly string[], className?: string): string => {
    const cells = [textElement(tag, number, "figure"), textElement(tag, name), textElement(tag, points, "figure")];
    return element("tr", { class: className }, cells.join(""));
  };
  const stated = entries.filter(({ puzzle }) => puzzle.points !== undefined).map(({ puzzle }) => pointsOf(puzzle));
  const counted = stated.filter((points) => points !== undefined);
  const total = rounded(counted.reduce((sum, points) => sum + points, 0));
  const caption = counted.length < stated.length ? "Total of the points that are plain numbers" : "Total";
  return element("table", {}, [
    element("thead", {}, row("th", ["", "Puzzle", stated.length > 0 ? "Points" : ""])),
    element("tbody", {}, [
      ...entries.map((entry, index) => row("td", [`${index + 1}.`, nameOf(entry), entry.puzzle.points ?? ""])),
      counted.length > 0 ? row("td", ["", caption, `${total}`], "total") : "",
    ]),
  ]);
}

function puzzleSection(entry: BookletEntry, index: number): string {
  const { genre, puzzle } = entry;
  const points = pointsOf(puzzle);
  const worth = points === undefined ? puzzle.points : `${points} ${points === 1 ? "point" : "points"}`;
  const credit = [puzzle.author && `By ${puzzle.author}`, puzzle.source].filter(Boolean).join(" · ");
  const rules = Object.values(genre.rules).map((rule) => textElement("li", rule));
  return element("section", { class: "puzzle" }, [
    element("h2", {}, escaped(`${index + 1}. ${nameOf(entry)} `) + (worth ? textElement("small", worth) : "")),
    credit && textElement("p", credit, "credit"),
    element("ul", {}, rules),
    element("p", {}, `<b>Answer:</b> ${escaped(genre.definition.key.instructions(puzzle))}`),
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
    element("p", {}, `<b>Answer:</b> ${escaped(genre.answer(puzzle, solution))}`),
  ]);
}

/** A round as one HTML file, with no script and nothing to fetch, that prints on A4. */
export function renderBooklet(
  entries: readonly BookletEntry[],
  { title = "Puzzle round", solutions }: BookletOptions,
): string {
  const body = [textElement("h1", title), pointsTable(entries), ...entries.map(puzzleSection)];
  if (solutions) {
    body.push(
      element("div", { class: "solutions" }, [textElement("h2", "Solutions"), ...entries.map(solutionSection)]),
    );
  }
  return htmlPage(title, STYLE, body);
}
