import type { GenreRules, Puzzle } from "@gp/genre/rules";
import { creditOf, ruleList } from "../booklet/parts.js";
import { element, htmlPage, textElement } from "../markup.js";
import { renderSvg } from "../svg/render-svg.js";
import { IN_COLOUR, keyOf, stepSections, type Walkthrough } from "./sections.js";
import { STYLE } from "./style.js";

/** A solve, step by step with pictures, as one HTML file with no script and nothing to fetch. */
export function renderWalkthrough(genre: GenreRules, puzzle: Puzzle, walkthrough: Walkthrough): string {
  const title = `Solving ${puzzle.title ? `${puzzle.title} (${genre.name})` : genre.name}`;
  const picture = renderSvg(genre.draw(puzzle), { coordinates: true, cellSize: IN_COLOUR.cellSize });
  return htmlPage(title, STYLE, [
    textElement("h1", title),
    creditOf(puzzle),
    element("section", {}, [
      element("div", { class: "pictures" }, picture),
      element("div", {}, [ruleList(genre), keyOf(IN_COLOUR)]),
    ]),
    ...stepSections(genre, puzzle, walkthrough, IN_COLOUR),
    textElement("p", walkthrough.ending, "ending"),
  ]);
}
