import {
  type Cell,
  cellCount,
  columnOf,
  type Edge,
  edgeEnd,
  edgeStart,
  edges,
  regionCells,
  regionsFromLabels,
  runsDown,
  SIDES,
  type Size,
} from "@gp/grid";
import { borderWords, regionWords } from "../regions.js";
import { blanks, EMPTY, type Transcript } from "../transcript.js";
import type { Body } from "./body.js";
import { LARGEST_OUTSIDE, numberItem } from "./numbers.js";
import { readBits, type Sequence, withGaps, writeBits } from "./sequences.js";

/** A stretch of a link's body, both ways. Reading adds fields to the transcript. */
export interface Part {
  read(body: Body, transcript: Transcript): void;
  write(transcript: Transcript): string;
}

/** How puzz.link writes one genre. */
export interface Codec {
  readonly genre: string;
  /** What puzz.link calls it. The first is the one that is written. */
  readonly names: readonly string[];
  /** What each flag that changes the rules asks for. */
  readonly variants?: Readonly<Record<string, string>>;
  /** Flags that change only how it looks. */
  readonly harmless?: string;
  /** The rows and columns that our grid has, above and to the left, beyond the size in the link. */
  readonly margin?: number;
  readonly body: Part;
  /** Older layouts of the body, by their flag. */
  readonly formerBodies?: Readonly<Record<string, Pick<Part, "read">>>;
}

export const inOrder = (...parts: Part[]): Part => ({
  read(body, transcript) {
    for (const part of parts) part.read(body, transcript);
  },
  write: (transcript) => parts.map((part) => part.write(transcript)).join(""),
});

export const cellWords = (transcript: Transcript, field: string): readonly string[] =>
  transcript.fields[field] ?? blanks(cellCount(transcript));

export const hasGivens = (transcript: Transcript): boolean =>
  cellWords(transcript, "grid").some((word) => word !== EMPTY);

export const grid = (sequence: Sequence): Part => ({
  read(body, transcript) {
    transcript.fields.grid = sequence.read(body, cellCount(transcript));
  },
  write: (transcript) => sequence.write(cellWords(transcript, "grid")),
});

/** The edges across which a border would stand upright, then the others. Each list is packed by itself. */
const edgeLists = (size: Size): Edge[][] =>
  [false, true].map((way) => edges(size).filter((edge) => runsDown(edge) === way));

export const readBorders = (body: Body, size: Size): Edge[] =>
  edgeLists(size).flatMap((list) => {
    const bits = readBits(body, list.length);
    return list.filter((_, index) => bits[index]);
  });

const writeBorders = (size: Size, isBorder: (edge: Edge) => boolean): string =>
  edgeLists(size)
    .map((list) => writeBits(list.map(isBorder)))
    .join("");

export function regionsWithin(
  body: Body,
  size: Size,
  borders: readonly Edge[],
  isHole?: (cell: Cell) => boolean,
): string[] {
  const { words, strayBorders } = regionWords(size, new Set(borders), isHole);
  if (strayBorders.length > 0) body.notes.add("a border with the same region on both sides is ignored");
  return words;
}

export const regions: Part = {
  read(body, transcript) {
    transcript.fields.regions = regionsWithin(body, transcript, readBorders(body, transcript));
  },
  write(transcript) {
    const labels = cellWords(transcript, "regions");
    const isBorder = (edge: Edge): boolean => labels[edgeStart(edge)] !== labels[edgeEnd(transcript, edge)];
    return writeBorders(transcript, isBorder);
  },
};

/** A last part, which is left out where there are none. */
export const givenBorders: Part = {
  read(body, transcript) {
    if (body.next !== "") transcript.fields.borders = borderWords(transcript, readBorders(body, transcript));
  },
  write(transcript) {
    const words = new Set(transcript.fields.borders);
    const isBorder = (edge: Edge): boolean => words.has(borderWords(transcript, [edge])?.[0] ?? "");
    return words.size > 0 ? writeBorders(transcript, isBorder) : "";
  },
};

/** A last part that holds something the genre lacks. It may be there, as long as it is empty. */
export const unsupported = (message: string, isUsed: (body: Body, size: Size) => boolean): Part => ({
  read(body, transcript) {
    if (body.next === "") return;
    const refusal = body.refusal(message);
    if (isUsed(body, transcript)) throw refusal;
  },
  write: () => "",
});

const counts = withGaps(numberItem("dropped", { max: LARGEST_OUTSIDE }));

/** Numbers above the grid and then to its left. Each list of fields starts with the one nearest to the grid. */
export function outsideNumbers(above: readonly string[], beside: readonly string[]): Part {
  const places = ({ rows, columns }: Size): { field: string; line: number }[] => [
    ...blanks(columns).flatMap((_, line) => above.map((field) => ({ field, line }))),
    ...blanks(rows).flatMap((_, line) => beside.map((field) => ({ field, line }))),
  ];
  return {
    read(body, transcript) {
      const all = places(transcript);
      const words = counts.read(body, all.length);
      for (const name of [...above, ...beside])
        transcript.fields[name] = words.filter((_, index) => all[index].field === name);
    },
    write: (transcript) =>
      counts.write(places(transcript).map(({ field, line }) => transcript.fields[field]?.[line] ?? EMPTY)),
  };
}

const inRegions = withGaps(numberItem("dropped"));

const regionsOf = (transcript: Transcript): Cell[][] =>
  regionCells(regionsFromLabels(transcript, cellWords(transcript, "regions")));

/** One number for each region. puzz.link shows it in the top cell of the region's first column. */
export const regionNumbers: Part = {
  read(body, transcript) {
    const groups = regionsOf(transcript);
    const words = blanks(cellCount(transcript));
    const leftmost = (one: Cell, other: Cell): Cell =>
      columnOf(transcript, other) < columnOf(transcript, one) ? other : one;
    inRegions.read(body, groups.length).forEach((word, region) => {
      words[groups[region].reduce(leftmost)] = word;
    });
    transcript.fields.grid = words;
  },
  write(transcript) {
    const words = cellWords(transcript, "grid");
    return inRegions.write(
      regionsOf(transcript).map((group) => group.map((cell) => words[cell]).find((word) => word !== EMPTY) ?? EMPTY),
    );
  },
};

/** Numbers above, below, left and right of the grid, in that order. */
export const fourSides = (sequence: Sequence = counts): Part => ({
  read(body, transcript) {
    const { rows, columns, fields } = transcript;
    const words = sequence.read(body, 2 * (rows + columns));
    for (const side of SIDES) fields[side] = words.splice(0, side === "top" || side === "bottom" ? columns : rows);
  },
  write: ({ rows, columns, fields }) =>
    sequence.write(
      SIDES.flatMap((side) => fields[side] ?? blanks(side === "top" || side === "bottom" ? columns : rows)),
    ),
});

/** A last part, which is left out where the grid has no clue. */
export const optionalGrid = (sequence: Sequence): Part => ({
  read: (body, transcript) => (body.next === "" ? undefined : grid(sequence).read(body, transcript)),
  write: (transcript) => (hasGivens(transcript) ? grid(sequence).write(transcript) : ""),
});
