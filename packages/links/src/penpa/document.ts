import { PuzzleError, quote } from "@gp/genre/rules";
import type { Size } from "@gp/grid";
import { damaged, openLink, sealLink, unpack } from "./envelope.js";
import { pointId } from "./lattice.js";
import { readName, readRules, webAddress, writeName, writeRules } from "./prose.js";

/** What is drawn, by tool and then by point. It is as the link has it, so nothing in it is checked yet. */
export type Layer = Readonly<Record<string, unknown>>;

/** A Penpa+ puzzle on square cells. Its size takes in the margins. */
export interface PenpaDocument extends Size {
  /** Above, below, left and right. */
  readonly margins: readonly number[];
  /** The ids of the cells that make up the grid. */
  readonly cells: readonly number[];
  readonly title: string;
  readonly author: string;
  readonly source: string;
  readonly rules: string;
  readonly tags: readonly string[];
  readonly problem: Layer;
}

/** What else a setter's link may hold. */
export interface OpenedDocument extends PenpaDocument {
  /** Clockwise, before any mirroring. */
  readonly quarterTurns: number;
  readonly mirrorsColumns: boolean;
  readonly mirrorsRows: boolean;
  readonly hasFrame: boolean;
  readonly hasImage: boolean;
  readonly solution: Layer;
  /** The colours that replace the usual ones in `problem`. */
  readonly colours: Layer;
}

/** How a puzzle looks when it opens. */
export interface Presentation {
  readonly gridLines: keyof typeof GRID_LINES;
  /** The tool in the solver's hand, and its two settings. */
  readonly tool: readonly [name: string, kind: string, style: number];
}

const LINE = { margins: 1, mode: 2, problem: 3, solution: 4, cells: 5, usesColours: 13, colours: 14, tags: 17 };
const HEADER = { turn: 4, mirrorsColumns: 5, mirrorsRows: 6, title: 15, author: 16, source: 17, rules: 18, image: 21 };
const GRID_LINES = { solid: "1", dotted: "2", none: "3", corners: "3" };
const [SHOWN, HIDDEN] = ["1", "2"];
const CELL_PIXELS = 38;
/** The release of Penpa+ whose format this is. */
const VERSION = [3, 2, 3];
/** Far more than the largest grid with its margins. */
const LONGEST_BOARD = 100_000;

export const isRecord = (value: unknown): value is Layer => typeof value === "object" && value !== null;
const isWhole = (value: unknown): value is number => Number.isSafeInteger(value);
const isWholes = (value: unknown): value is number[] => Array.isArray(value) && value.every(isWhole);
const isTexts = (value: unknown): value is string[] =>
  Array.isArray(value) && value.every((entry) => typeof entry === "string");

function readJson<T>(text: string | undefined, what: string, fits: (value: unknown) => value is T): T {
  let value: unknown;
  try {
    value = JSON.parse(text ?? "");
  } catch {
    throw damaged(what);
  }
  if (!fits(value)) throw damaged(what);
  return value;
}

function readBoard([gridType, ...numbers]: readonly string[]): Size {
  if (/^\d/.test(gridType))
    throw new PuzzleError("the link is from the first version of Penpa: open it in Penpa+ and share it again");
  const [columns, rows] = numbers.map(Number);
  if (![rows, columns].every((side) => isWhole(side) && side > 0 && side <= LONGEST_BOARD)) throw damaged("its size");
  if (gridType !== "square") throw new PuzzleError(`the link has a ${quote(gridType)} grid, expected a "square" one`);
  return { rows, columns };
}

/** A link to edit holds every setting. One to solve holds only the grid's, and a tool. */
function readGridStyle(line = ""): string[] {
  if (line.startsWith("[")) return readJson(line.split("~")[0], "its style", isTexts);
  const { grid } = readJson(line, "its style", isRecord);
  if (!isTexts(grid)) throw damaged("its style");
  return grid;
}

export function readDocument(url: string): OpenedDocument {
  const lines = openLink(url);
  const header = lines[0].split(",");
  const board = readBoard(header);
  const quarterTurns = Number(header[HEADER.turn]) / 90;
  if (!isWhole(quarterTurns)) throw new PuzzleError("the grid is turned by an angle that is no right angle");
  const layer = (index: number, what: string): Layer => (lines[index] ? readJson(lines[index], what, isRecord) : {});
  const image = header[HEADER.image];
  let cell = 0;
  return {
    ...board,
    margins: readJson(lines[LINE.margins], "its margins", isWholes),
    cells: readJson(lines[LINE.cells], "its grid", isWholes).map((step) => {
      cell += step;
      return cell;
    }),
    title: readName(header[HEADER.title] ?? "").replace(/^Title: ?/, ""),
    author: readName(header[HEADER.author] ?? "").replace(/^Author: ?/, ""),
    source: webAddress(header[HEADER.source]),
    rules: readRules(header[HEADER.rules] ?? ""),
    tags: lines[LINE.tags] && lines[LINE.tags] !== "null" ? readJson(lines[LINE.tags], "its tags", isTexts) : [],
    problem: readJson(lines[LINE.problem], "its drawing", isRecord),
    solution: layer(LINE.solution, "its solution"),
    colours: /^(1|"true")$/.test(lines[LINE.usesColours] ?? "") ? layer(LINE.colours, "its colours") : {},
    quarterTurns: quarterTurns & 3,
    mirrorsColumns: header[HEADER.mirrorsColumns] === "-1",
    mirrorsRows: header[HEADER.mirrorsRows] === "-1",
    hasFrame: readGridStyle(lines[LINE.mode])[2] !== HIDDEN,
    hasImage: Boolean(image && readJson(unpack(image), "its background", isRecord).url),
  };
}

/** Penpa+ expects every tool in a layer. */
const BLANK_LAYER: Layer = Object.fromEntries([
  ..."surface number numberS symbol line lineE wall cage deletelineE".split(" ").map((tool) => [tool, {}]),
  ..."thermo arrows direction squareframe polygon killercages nobulbthermo".split(" ").map((tool) => [tool, []]),
]);

export function writeDocument(document: PenpaDocument, { gridLines, tool }: Presentation): string {
  const { rows, columns, cells } = document;
  const centre = pointId(document, { row: (rows - 1) / 2, column: (columns - 1) / 2 });
  const header = [
    ...["square", columns, rows, CELL_PIXELS, 0, 1, 1, (columns + 1) * CELL_PIXELS, (rows + 1) * CELL_PIXELS],
    ...[centre, centre, 0, 0, 0, 0, `Title: ${writeName(document.title)}`, `Author: ${writeName(document.author)}`],
    ...[webAddress(document.source), writeRules(document.rules), "OFF", false],
  ];
  const json = (value: unknown): string => JSON.stringify(value);
  const style = [GRID_LINES[gridLines], ...(gridLines === "corners" ? [SHOWN, HIDDEN] : [HIDDEN, SHOWN])];
  return sealLink([
    header.join(","),
    json(document.margins),
    [style, tool[0], tool.slice(1)].map(json).join("~"),
    json({ ...BLANK_LAYER, ...document.problem }),
    "",
    json(cells.map((cell, index) => cell - (cells[index - 1] ?? 0))),
    // Penpa+ keeps its own default where a line is empty: the tools on offer, answer checks, the timer and colours.
    ...["", "", "", "", json(VERSION), "", "", "", "", "", ""],
    json(document.tags),
  ]);
}
