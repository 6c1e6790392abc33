import type { Field, Fields } from "@gp/genre/rules";
import { cellName } from "@gp/grid";
import { readSquare } from "./read-square.js";
import { blank, spots } from "./spots.js";
import type { ArithmeticSquare, Square } from "./square.js";

function writeSquare({ givens, across, down }: Square): string {
  const underCells = (texts: readonly string[]): string[] => texts.flatMap((text) => [text, ""]);
  const lines = across.flatMap(({ operators, relation, target }, row) => [
    [
      ...[...operators, relation].flatMap((sign, column) => [`${givens[row * down.length + column] ?? "."}`, sign]),
      target,
    ],
    underCells(down.map((equation) => equation.operators[row] ?? equation.relation)),
  ]);
  lines.push(underCells(down.map(({ target }) => target)));
  const widths = lines[0].map((_, place) => Math.max(...lines.map((line) => line[place]?.length ?? 0)));
  const align = (line: readonly string[]): string => line.map((text, place) => text.padEnd(widths[place])).join(" ");
  return lines.map((line) => align(line).trimEnd()).join("\n");
}

/** The equations are the layout, and only the givens are clues. */
const grid: Field<Square> = {
  shape: { kind: "other" },
  clues: {
    list: ({ givens }, size) =>
      givens.flatMap((given, index) =>
        given === null ? [] : { index, place: cellName(size, index), text: `${given}`, cells: [index] },
      ),
    drop: (square, cells) => ({
      ...square,
      givens: square.givens.map((given, cell) => (cells.has(cell) ? null : given)),
    }),
    copy: (square, source, cells) => ({
      ...square,
      givens: square.givens.map((given, cell) => (cells.has(cell) ? source.givens[cell] : given)),
    }),
  },
  readings(section) {
    const square = readSquare(section);
    return [{ rows: square.across.length, columns: square.down.length, value: () => square }];
  },
  write: writeSquare,
  blank,
  spots,
};

export const fields: Fields<ArithmeticSquare> = { grid };
