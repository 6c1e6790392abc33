import { cellCount, cellsWhere, pointOf, type Size } from "@gp/grid";
import { galaxyWords } from "../../galaxies.js";
import { blanks, EMPTY } from "../../transcript.js";
import { type Codec, inOrder, type Part, unsupported } from "../parts.js";
import { readBits, readGap, readWords, writeGap } from "../sequences.js";

/** The centres of the cells, and the places halfway between them. */
const latticeOf = ({ rows, columns }: Size): Size => ({ rows: 2 * rows - 1, columns: 2 * columns - 1 });

const CIRCLE = "o";
/** A circle's digit holds its colour in the lowest bit, and the gap after it in the other three. */
const LONGEST_OWN_GAP = 7;

const circles: Part = {
  read(body, transcript) {
    const lattice = latticeOf(transcript);
    const words = readWords(body, cellCount(lattice), () => {
      const gap = readGap(body);
      if (gap > 0) return blanks(gap);
      const digit = Number.parseInt(body.expect(/[\da-f]/y, "a circle or a gap"), 16);
      if (digit % 2 === 1) body.notes.add("black circles only colour the finished picture, so they are read as white");
      return [CIRCLE, ...blanks(digit >> 1)];
    });
    const points = cellsWhere(words, (word) => word !== EMPTY).map((place) => pointOf(lattice, place));
    transcript.fields.galaxies = galaxyWords(
      points.map(({ row, column }) => ({ at: { row: row / 2, column: column / 2 } })),
    );
  },
  write(transcript) {
    const lattice = latticeOf(transcript);
    const places = (transcript.fields.galaxies ?? [])
      .map((word) => {
        const [row, column] = word
          .slice(word.lastIndexOf("r") + 1)
          .split("c")
          .map((half) => 2 * Number(half) - 2);
        return row * lattice.columns + column;
      })
      .sort((one, other) => one - other);
    const signs = places.map((place, index) => {
      const gap = (places[index + 1] ?? cellCount(lattice)) - place - 1;
      const own = index + 1 < places.length ? Math.min(gap, LONGEST_OWN_GAP) : LONGEST_OWN_GAP;
      return (2 * own).toString(16) + writeGap(Math.max(0, gap - own));
    });
    return writeGap(places[0] ?? cellCount(lattice)) + signs.join("");
  },
};

export const spiralGalaxies: Codec = {
  genre: "spiral-galaxies",
  names: ["tentaisho"],
  body: inOrder(
    circles,
    unsupported("the link has holes in its grid, which our Spiral Galaxies lacks", (body, size) =>
      readBits(body, cellCount(size)).includes(true),
    ),
  ),
};
