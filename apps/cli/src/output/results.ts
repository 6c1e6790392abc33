import type { Results, Standing } from "@gp/analysis";
import Papa from "papaparse";
import type { Loaded } from "../input/load.js";
import type { Options } from "../options.js";
import { table } from "./table.js";
import { coloursOf, harmless } from "./terminal.js";

const MOST_WRONG_SHOWN = 3;
/** So many contestants with one wrong key, and no fewer than have the right one, point to the puzzle. */
const SUSPICIOUS_COUNT = 3;

export const NO_KEY = {
  none: "the puzzle has no solution",
  multiple: "the puzzle has several solutions",
  timeout: "time ran out",
};

const figure = (value: number): number => Math.round(100 * value) / 100;

function clock({ seconds }: Standing): string {
  if (seconds === undefined) return "";
  const [minutes, rest] = [Math.floor(seconds / 60) % 60, Math.floor(seconds % 60)].map((part) =>
    `${part}`.padStart(2, "0"),
  );
  return `${Math.floor(seconds / 3600)}:${minutes}:${rest}`;
}

const solvedBy = ({ marks }: Standing): number => marks.filter((mark) => mark === "right").length;

export function resultsAsText({ standings, puzzles }: Results, round: readonly Loaded[], options: Options): string {
  const { bold, red, yellow } = coloursOf(options);
  const ranking = standings.map((standing) => {
    const { rank, name, points, bonus, total } = standing;
    return [rank, harmless(name), solvedBy(standing), ...[points, bonus, total].map(figure), clock(standing)].map(
      String,
    );
  });
  const byPuzzle = puzzles.flatMap(({ status, answer = "", solved, wrong }, index) => {
    const { genre, puzzle } = round[index];
    const start = [`${index + 1}`, harmless(puzzle.title ?? genre.name), `${solved}`, harmless(answer)];
    const remarks = wrong.slice(0, MOST_WRONG_SHOWN).map(({ key, count, slip }) => {
      const doubt =
        count >= Math.max(SUSPICIOUS_COUNT, solved) ? yellow(" (as common as the right key: a misprint?)") : "";
      return harmless(`${count}× ${key}${slip ? `: ${slip}` : ""}`) + doubt;
    });
    const [first = "", ...rest] = status === "unique" ? remarks : [red(NO_KEY[status])];
    return [[...start, first], ...rest.map((remark) => ["", "", "", "", remark])];
  });
  return [
    table([["rank", "name", "solved", "points", "bonus", "total", "last right key"].map(bold), ...ranking]),
    table([["#", "puzzle", "solved", "key", "commonest wrong keys"].map(bold), ...byPuzzle]),
  ].join("\n\n");
}

/** The byte-order mark has a spreadsheet read it as UTF-8. */
export function resultsAsCsv({ standings, puzzles }: Results): string {
  const fields = [
    "rank",
    "name",
    "points",
    "bonus",
    "total",
    "solved",
    "time",
    ...puzzles.map((_, index) => `puzzle ${index + 1}`),
  ];
  const data = standings.map((standing) => {
    const { rank, name, points, bonus, total, marks } = standing;
    const earned = marks.map((mark, index) => ({ right: puzzles[index].points, wrong: 0, unanswered: "" })[mark]);
    return [rank, name, ...[points, bonus, total].map(figure), solvedBy(standing), clock(standing), ...earned];
  });
  return `\ufeff${Papa.unparse({ fields, data }, { escapeFormulae: true })}\r\n`;
}
