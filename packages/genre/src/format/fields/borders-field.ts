import {
  cellAt,
  cellName,
  distance,
  type Edge,
  edgeBetween,
  edgeEnd,
  edgeStart,
  type Point,
  type Size,
} from "@gp/grid";
import { PuzzleError } from "../text/errors.js";
import { readList } from "../text/lists.js";
import type { Notation } from "../text/notation.js";
import { cellPoint } from "./common.js";
import type { Field } from "./field.js";

const cellPair: Notation<readonly Point[]> = {
  expected: "the two cells that a border parts, such as r1c1|r1c2",
  read(text) {
    const points = text.split(/[|/\u2010-\u2015-]/).map(cellPoint.read);
    return points.length === 2 && points.every((point) => point !== undefined) ? points : undefined;
  },
  write: (points) => points.map(cellPoint.write).join("|"),
};

const endsOf = (size: Size, edge: Edge): number[] => [edgeStart(edge), edgeEnd(size, edge)];

const written = (size: Size, edge: Edge): string =>
  endsOf(size, edge)
    .map((cell) => cellName(size, cell))
    .join("|");

const tidy = (borders: readonly Edge[]): Edge[] | undefined =>
  borders.length > 0 ? [...new Set(borders)].sort((one, other) => one - other) : undefined;

/** Borders that are given, each a clue whose index is its edge. With none, the property is `undefined`. */
export function bordersField(): Field<readonly Edge[] | undefined> {
  return {
    shape: { kind: "other" },
    clues: {
      list: (borders = [], size) =>
        borders.map((edge) => ({
          index: edge,
          place: written(size, edge),
          text: "border",
          name: `the border between ${written(size, edge).replace("|", " and ")}`,
          cells: endsOf(size, edge),
        })),
      drop: (borders = [], edges) => tidy(borders.filter((edge) => !edges.has(edge))),
      copy: (borders = [], _, edges) => tidy([...borders, ...edges]),
    },
    readings(section) {
      const { values, tokens } = readList(section, cellPair);
      const edgeAt = (size: Size, index: number): Edge => {
        const [one, other] = values[index].map(({ row, column }) => cellAt(size, row, column));
        if (one !== undefined && other !== undefined && distance(size, one, other) === 1)
          return edgeBetween(size, one, other);
        const fault = `expected two adjacent cells of the ${size.rows}×${size.columns} grid`;
        throw new PuzzleError(`found ${cellPair.write(values[index])}, ${fault}`, tokens[index]);
      };
      return [{ tokens, value: (size) => tidy(values.map((_, index) => edgeAt(size, index))) }];
    },
    absent: () => undefined,
    write: (borders, size) =>
      tidy(borders ?? [])
        ?.map((edge) => written(size, edge))
        .join(" "),
  };
}
