import { type Size, times } from "@gp/grid";
import { blanks, EMPTY } from "../../transcript.js";
import { cannotHold } from "../body.js";
import { LARGEST_OUTSIDE, numberItem } from "../numbers.js";
import { type Codec, grid, hasGivens, inOrder, type Part } from "../parts.js";
import { withGaps } from "../sequences.js";

/** What puzz.link starts a blank grid with. */
const USUAL_LARGEST = "4";

/** The numbers run from 1, so only the largest is written. */
const range: Part = {
  read(body, { fields }) {
    const largest = body.isBlank
      ? USUAL_LARGEST
      : body.expect(/[1-9]\d{0,3}(\/|$)/y, "the largest number, and a slash");
    fields.numbers = [`1-${Number.parseInt(largest, 10)}`];
  },
  write({ fields: { numbers = [] } }) {
    if (numbers.length === 0 || numbers.some((word) => !(Number(word) >= 1 && Number(word) <= numbers.length)))
      throw cannotHold("a list of numbers that does not run from 1 without a gap");
    return `${numbers.length}/`;
  },
};

const sumsOrGaps = withGaps(numberItem("kept", { min: 1, max: LARGEST_OUTSIDE }));

/** Each line has room for as many sums as could fit in it, the one nearest to the grid first. */
const linesOf = ({ rows, columns }: Size): { field: string; line: number; room: number }[] => [
  ...times(columns, (line) => ({ field: "top", line, room: Math.ceil(rows / 2) })),
  ...times(rows, (line) => ({ field: "left", line, room: Math.ceil(columns / 2) })),
];

const sums: Part = {
  read(body, transcript) {
    const lines = linesOf(transcript);
    const words = sumsOrGaps.read(
      body,
      lines.reduce((total, { room }) => total + room, 0),
    );
    const clues = lines.map(
      ({ room }) =>
        words
          .splice(0, room)
          .filter((word) => word !== EMPTY)
          .reverse()
          .join(",") || EMPTY,
    );
    transcript.fields.top = clues.slice(0, transcript.columns);
    transcript.fields.left = clues.slice(transcript.columns);
  },
  write: (transcript) =>
    sumsOrGaps.write(
      linesOf(transcript).flatMap(({ field, line, room }) => {
        const clue = transcript.fields[field]?.[line] ?? EMPTY;
        const words = clue.split(",").reverse();
        if (clue === "none") throw cannotHold('a line with no numbers ("none")');
        if (words.length > room) throw cannotHold(`more sums than fit in their line ("${clue}")`);
        return [...words, ...blanks(room - words.length)];
      }),
    ),
};

const cellNumbers = grid(withGaps(numberItem("refused", { min: 1 })));

/** An empty grid is left out. */
const givens: Part = {
  read(body, transcript) {
    if (body.next !== "") cellNumbers.read(body, transcript);
  },
  write: (transcript) => (hasGivens(transcript) ? cellNumbers.write(transcript) : ""),
};

export const japaneseSums: Codec = {
  genre: "japanese-sums",
  names: ["japanesesums"],
  body: inOrder(range, sums, givens),
};
