import { type Cell, cellCount, columnOf, regionCells, regionsFromLabels } from "@gp/grid";
import { blanks, EMPTY, type Transcript } from "../../transcript.js";
import { numberItem } from "../numbers.js";
import { type Codec, cellWords, inOrder, type Part, regions } from "../parts.js";
import { withGaps } from "../sequences.js";

const numbers = withGaps(numberItem("dropped"));

const regionsOf = (transcript: Transcript): Cell[][] =>
  regionCells(regionsFromLabels(transcript, cellWords(transcript, "regions")));

/** One number for each region. puzz.link shows it in the top cell of the region's first column. */
const regionNumbers: Part = {
  read(body, transcript) {
    const groups = regionsOf(transcript);
    const words = blanks(cellCount(transcript));
    const leftmost = (one: Cell, other: Cell): Cell =>
      columnOf(transcript, other) < columnOf(transcript, one) ? other : one;
    numbers.read(body, groups.length).forEach((word, region) => {
      words[groups[region].reduce(leftmost)] = word;
    });
    transcript.fields.grid = words;
  },
  write(transcript) {
    const words = cellWords(transcript, "grid");
    return numbers.write(
      regionsOf(transcript).map((group) => group.map((cell) => words[cell]).find((word) => word !== EMPTY) ?? EMPTY),
    );
  },
};

export const yajilinRegions: Codec = {
  genre: "yajilin-regions",
  names: ["yajilin-regions", "yajirin-regions"],
  variants: { o: "all shaded cells lie outside the loop" },
  body: inOrder(regions, regionNumbers),
};
