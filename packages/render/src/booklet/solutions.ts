import { element, escaped, textElement } from "../markup.js";
import { IN_GREY, keyOf, stepSections } from "../walkthrough/sections.js";
import { figureOf, fitted, GUTTER, PAGE } from "./paper.js";
import { type BookletEntry, headline, nameOf, worthOf } from "./parts.js";

/** The side of a cell in millimetres. */
const CELL = { least: 4.6, most: 7 };
const MOST_HEIGHT = PAGE.height - 50;
const MOST_ACROSS = 3;

const widthOf = (across: number): number => (PAGE.width - (across - 1) * GUTTER) / across;

function itemOf(entry: BookletEntry, index: number): { mostAcross: number; markup(across: number): string } {
  const { genre, puzzle, solution } = entry;
  const top = headline(`${index + 1}. ${nameOf(entry)}`, worthOf(puzzle));
  if (solution === undefined)
    return {
      mostAcross: MOST_ACROSS,
      markup: () => element("section", {}, [top, textElement("p", "No solution was given.")]),
    };
  const figure = figureOf({ ...genre.draw(puzzle, solution), legend: undefined });
  const key = element("p", {}, `<b>Answer:</b> <span class="key">${escaped(genre.answer(puzzle, solution))}</span>`);
  const cellAt = (across: number): number => fitted(figure, CELL.most, widthOf(across), MOST_HEIGHT);
  return {
    mostAcross: [3, 2].find((across) => cellAt(across) >= CELL.least) ?? 1,
    markup: (across) => element("section", {}, [top, figure.at(cellAt(across)), key]),
  };
}

/** Each solution with its key, as many to a row as stay readable, and then any walkthroughs. */
export function solutions(entries: readonly BookletEntry[], masthead: string): string[] {
  const items = entries.map(itemOf);
  const rows: string[] = [];
  while (items.length > 0) {
    const across = [3, 2].find((count) => items.slice(0, count).every(({ mostAcross }) => mostAcross >= count)) ?? 1;
    const own = items.splice(0, across).map(({ markup }) => markup(across));
    const fillers = new Array<string>(across - own.length).fill(element("div", {}, ""));
    rows.push(element("div", { class: "row block" }, [...own, ...fillers]));
  }
  const walks = entries.flatMap((entry, index) => {
    const { genre, puzzle, walkthrough } = entry;
    if (!walkthrough) return [];
    return element("div", { class: "page" }, [
      headline(`Solving ${index + 1}. ${nameOf(entry)}`, walkthrough.ending),
      keyOf(IN_GREY),
      ...stepSections(genre, puzzle, walkthrough, IN_GREY),
    ]);
  });
  return [element("header", {}, masthead), ...rows, ...walks];
}
