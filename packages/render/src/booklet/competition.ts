import type { Heading } from "@gp/genre/rules";
import { element } from "../markup.js";
import { type Figure, figureOf, fitted, GUTTER, heightOfText, PAGE } from "./paper.js";
import {
  type BookletEntry,
  creditOf,
  factsOf,
  haveOneKindOfKey,
  headline,
  keyInstructions,
  labelled,
  nameOf,
  notesOf,
  pointsTable,
  ruleList,
  runsOf,
  worthOf,
} from "./parts.js";

/** The side of a cell in millimetres. It is less than `least` only for a grid that would not fit a page. */
const CELL = { least: 8, most: 12, step: 0.25 };
const HEADLINE_HEIGHT = 9;
const BLANK_HEIGHT = 8;
const LEAST_TEXT_WIDTH = 52;
const HALF_WIDTH = (PAGE.width - GUTTER) / 2;

interface Item {
  readonly entry: BookletEntry;
  readonly number: number;
  readonly figure: Figure;
  /** It is the first of its run, so the rules stand with it. */
  readonly opens: boolean;
}

/** One puzzle across the page, or two side by side. */
interface Row {
  readonly height: number;
  markup(): string;
}

function textOf({ entry, opens }: Item): { markup: string[]; paragraphs: string[] } {
  const { genre, puzzle } = entry;
  const { author = "", source = "", note } = puzzle;
  const rules = opens ? [...Object.values(genre.rules), `Answer: ${keyInstructions(entry)}`] : [];
  return {
    markup: [
      creditOf(puzzle),
      opens ? ruleList(genre) : "",
      note ? labelled("Note", note) : "",
      opens ? labelled("Answer", keyInstructions(entry)) : "",
    ],
    paragraphs: [author + source && `By ${author} · ${source}`, ...rules, note && `Note: ${note}`].flatMap(
      (each) => each || [],
    ),
  };
}

const BLANK = element("p", { class: "blank" }, "Key:");
const titleOf = ({ entry, number }: Item): string => `${number}. ${nameOf(entry)}`;

/** A puzzle in a column of this width: with its text beside it if there is room, and else above. */
function placed(item: Item, wanted: number, width: number): Row {
  const { figure, entry } = item;
  const { markup, paragraphs } = textOf(item);
  const top = headline(titleOf(item), worthOf(entry.puzzle));
  const topHeight = HEADLINE_HEIGHT + 1.5 * (heightOfText([titleOf(item)], 0.6 * width) - heightOfText(["."], width));
  const room = width - GUTTER - wanted * figure.width;
  if (room >= LEAST_TEXT_WIDTH && topHeight + wanted * figure.height <= PAGE.height) {
    const picture = (): string => element("div", { class: "picture" }, figure.at(wanted));
    return {
      height: topHeight + Math.max(wanted * figure.height, heightOfText(paragraphs, room) + BLANK_HEIGHT),
      markup: () =>
        element("section", {}, [
          top,
          element("div", { class: "row" }, [picture(), element("div", {}, [...markup, BLANK])]),
        ]),
    };
  }
  const around = topHeight + heightOfText(paragraphs, width) + BLANK_HEIGHT;
  const cell = fitted(figure, wanted, width, Math.max(PAGE.height / 2, PAGE.height - around));
  return {
    height: around + cell * figure.height,
    markup: () => element("section", {}, [top, ...markup, figure.at(cell), BLANK]),
  };
}

/** The rows that some puzzles make, with two side by side wherever that takes less height. */
function rowsOf(items: readonly Item[], cell: number): Row[] {
  const rows: Row[] = [];
  for (let index = 0; index < items.length; index++) {
    const pair = items.slice(index, index + 2);
    const [whole, halves] = [PAGE.width, HALF_WIDTH].map((width) => pair.map((item) => placed(item, cell, width)));
    const height = Math.max(...halves.map((half) => half.height));
    const isPaired =
      pair.length === 2 &&
      pair.every(({ figure }) => cell * figure.width <= HALF_WIDTH) &&
      height < whole[0].height + whole[1].height;
    if (isPaired) index++;
    const markup = (): string =>
      element(
        "div",
        { class: "row" },
        halves.map((half) => half.markup()),
      );
    rows.push(isPaired ? { height, markup } : whole[0]);
  }
  return rows;
}

const fitsPage = (rows: readonly Row[]): boolean =>
  rows.reduce((sum, { height }) => sum + height + GUTTER, -GUTTER) <= PAGE.height;

/** Each page takes as many puzzles as it can at the least size, and then draws them as large as they go. */
function pagesOf(items: readonly Item[]): Row[][] {
  const pages: Row[][] = [];
  for (let start = 0; start < items.length; ) {
    let end = start + 1;
    while (end < items.length && fitsPage(rowsOf(items.slice(start, end + 1), CELL.least))) end++;
    const own = items.slice(start, end);
    let cell = CELL.most;
    while (cell > CELL.least && !fitsPage(rowsOf(own, cell))) cell -= CELL.step;
    pages.push(rowsOf(own, cell));
    start = end;
  }
  return pages;
}

/** The puzzles, behind a cover. No solution or key goes into it. */
export function competition(entries: readonly BookletEntry[], heading: Heading, masthead: string): string[] {
  const openers = new Set(runsOf(entries, haveOneKindOfKey).map(([first]) => first));
  const items = entries.map((entry, index) => ({
    entry,
    number: index + 1,
    figure: figureOf(entry.genre.draw(entry.puzzle)),
    opens: openers.has(index),
  }));
  const name = element("p", { class: "blank" }, "Name:");
  return [
    element("header", { class: "cover" }, [
      masthead,
      ...factsOf(heading),
      ...notesOf(heading),
      name,
      pointsTable(entries),
    ]),
    ...pagesOf(items).map((rows) =>
      element(
        "div",
        { class: "page" },
        rows.map((row) => element("div", { class: "block" }, row.markup())),
      ),
    ),
  ];
}
