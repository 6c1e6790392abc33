import { type GenreRules, graphemes, keyParts, type Puzzle, plural } from "@gp/genre";
import { times } from "@gp/grid";

/** What most likely went wrong with a typed key that is not right, if anything stands out. */
export function likelySlip<P extends Puzzle, S>(
  genre: GenreRules<P, S>,
  puzzle: P,
  solution: S,
  typed: string,
): string | undefined {
  const { key } = genre.definition;
  const right = keyParts(genre.answer(puzzle, solution));
  const parts = cutLike(right, keyParts(typed));
  if (parts.length === 0) return "it is empty";
  const isByRows = key.reads !== "columns" && !puzzle.answerCells;
  const rows = isByRows ? (puzzle.answerRows ?? times(puzzle.rows, (row) => row)) : [];
  const keyOfRow = (row: number): string => genre.answer({ ...puzzle, answerRows: [row] }, solution);
  const matches = (text: string, wanted: string): boolean => key.matches(text, wanted, puzzle);

  if (/^0+[1-9]/.test(right.join("")) && Number(right.join("")) === Number(parts.join("")))
    return "its leading zeros are gone, as happens in a spreadsheet";
  if (parts.length > 1 && matches(parts.toReversed().join(), right.join()))
    return "the rows are swapped: the top one comes first";
  if (parts.length !== right.length)
    return isByRows ? `it has ${plural(parts.length, "row")}, not ${right.length}` : undefined;
  const slips = parts.flatMap((part, index) => {
    if (matches(part, right[index])) return [];
    const byDistance = times(isByRows ? puzzle.rows : 0, (row) => row).sort(
      (one, other) => Math.abs(one - rows[index]) - Math.abs(other - rows[index]),
    );
    const mistaken = byDistance.find((row) => keyParts(keyOfRow(row)).join("") === part);
    if (mistaken !== undefined) return `this is row ${mistaken + 1}, not row ${rows[index] + 1}`;
    const slip = slipWithin(graphemes(part), graphemes(right[index]));
    return isByRows ? `row ${rows[index] + 1} ${slip ?? "is wrong"}` : slip ? `it ${slip}` : [];
  });
  if (slips.length > 0) return slips.join("; ");
  return parts.length > 1 && parts.every((part, index) => matches(part, right[index]))
    ? "the rows do not use the same characters"
    : undefined;
}

/** Cuts a key that was typed without commas where the right one has them. */
function cutLike(right: readonly string[], typed: readonly string[]): readonly string[] {
  const signs = graphemes(typed.join(""));
  if (typed.length !== 1 || signs.length !== graphemes(right.join("")).length) return typed;
  return right.map((part) => signs.splice(0, graphemes(part).length).join(""));
}

function slipWithin(typed: readonly string[], right: readonly string[]): string | undefined {
  if (typed.toReversed().join() === right.join()) return "is read backwards";
  if (typed.length !== right.length) return `has ${plural(typed.length, "character")}, not ${right.length}`;
  const wrong = [...typed.keys()].filter((index) => typed[index] !== right[index]);
  if (wrong.length === 1) return `is one character off, at place ${wrong[0] + 1}`;
  const [first, second] = wrong;
  const isSwap =
    wrong.length === 2 && second === first + 1 && typed[first] === right[second] && typed[second] === right[first];
  if (isSwap) return `has the characters at places ${first + 1} and ${second + 1} swapped`;
  const sameSigns = typed.every((sign, index) => typed.indexOf(sign) === right.indexOf(right[index]));
  return sameSigns ? "has the right pattern, but not the right characters" : undefined;
}
