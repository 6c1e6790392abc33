import { type Cell, cells, columnOf, rowOf, type Size } from "@gp/grid";
import { blanks, EMPTY } from "../../transcript.js";
import { type Body, cannotHold } from "../body.js";
import { type Codec, cellWords } from "../parts.js";
import { readWords } from "../sequences.js";

/** By sum. A 0 is no sum, as is a dash. */
const SUMS = "0123456789abcdefghijABCDEFGHIJKLMNOPQRSTUVWXYZ";
const GAPS = "klmnopqrstuvwxyz";

function readSum(body: Body): string {
  const sum = SUMS.indexOf(body.expect(/[\da-jA-Z-]/y, "a sum"));
  return sum > 0 ? `${sum}` : "";
}

function writeSum(sum = ""): string {
  if (sum !== "" && !(Number(sum) > 0 && Number(sum) < SUMS.length)) throw cannotHold(`the sum ${sum}`);
  return sum === "" ? "-" : SUMS[Number(sum)];
}

const wordOf = (down: string, across: string): string => (down || across ? `${down}\\${across}` : "#");
const sumsOf = (word: string): string[] => (word === "#" ? [] : word.split("\\"));
const isInner = (size: Size, cell: Cell): boolean => rowOf(size, cell) > 0 && columnOf(size, cell) > 0;

/** The cells of the first row, and then of the first column, that a run starts from. `part` is the sum that they hold. */
function heads(size: Size, words: readonly string[]): { cell: Cell; part: number }[] {
  const rim = cells(size).filter((cell) => cell > 0 && !isInner(size, cell));
  return rim
    .map((cell) => ({ cell, part: rowOf(size, cell) === 0 ? 0 : 1 }))
    .filter(({ cell, part }) => words[cell + (part === 0 ? size.columns : 1)] === EMPTY);
}

/** The link leaves the first row and column out of its size, and gives their sums last. */
export const kakuro: Codec = {
  genre: "kakuro",
  names: ["kakuro"],
  margin: 1,
  body: {
    read(body, transcript) {
      const inner = cells(transcript).filter((cell) => isInner(transcript, cell));
      const words = cells(transcript).map(() => "#");
      readWords(body, inner.length, () => {
        const gap = body.accept(/[k-z]/y);
        if (gap) return blanks(GAPS.indexOf(gap) + 1);
        return [body.accept(/\./y) ? "#" : wordOf(readSum(body), readSum(body))];
      }).forEach((word, index) => {
        words[inner[index]] = word;
      });
      for (const { cell, part } of body.isBlank ? [] : heads(transcript, words))
        words[cell] = part === 0 ? wordOf(readSum(body), "") : wordOf("", readSum(body));
      transcript.fields.grid = words;
    },
    write(transcript) {
      const words = cellWords(transcript, "grid");
      if (
        Math.min(transcript.rows, transcript.columns) < 2 ||
        words.some((word, cell) => word === EMPTY && !isInner(transcript, cell))
      )
        throw cannotHold("a cell to fill in the first row or column");
      const inner = words
        .filter((_, cell) => isInner(transcript, cell))
        .map((word) => (word === EMPTY ? " " : word === "#" ? "." : sumsOf(word).map(writeSum).join("")))
        .join("")
        .replace(/ {1,16}/g, ({ length }) => GAPS[length - 1]);
      return (
        inner +
        heads(transcript, words)
          .map(({ cell, part }) => writeSum(sumsOf(words[cell])[part]))
          .join("")
      );
    },
  },
};
