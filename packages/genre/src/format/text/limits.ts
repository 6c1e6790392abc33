import { type Place, PuzzleError, type Token } from "./errors.js";

export const MAX_SIDE = 200;
export const MAX_PUZZLE_BYTES = 1_000_000;

export const tooManyLines = (lines: "rows" | "columns", place: Place): PuzzleError =>
  new PuzzleError(`too many ${lines}: the limit is ${MAX_SIDE}`, place);

export function refuseLongText(text: string): void {
  if (3 * text.length <= MAX_PUZZLE_BYTES) return;
  let bytes = 0;
  for (let index = 0; index < text.length && bytes <= MAX_PUZZLE_BYTES; index++) {
    const unit = text.charCodeAt(index);
    bytes += unit < 0x80 ? 1 : unit < 0x800 || (unit >= 0xd800 && unit < 0xe000) ? 2 : 3;
  }
  if (bytes > MAX_PUZZLE_BYTES) throw new PuzzleError("the puzzle is too long: the limit is 1 MB");
}

/** Unicode's own bound for text that is safe to normalise: past it, the time grows with the square of the length. */
export function refuseHeapedAccents({ text, line }: Token): void {
  const index = text.search(/\p{M}{31}/u);
  if (index >= 0)
    throw new PuzzleError("too many accents on one character: the limit is 30", { line, column: index + 1 });
}
