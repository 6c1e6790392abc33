import { plain } from "./characters.js";

/** The text of one puzzle, and the line of its file on which it starts. */
export interface PuzzleText {
  readonly text: string;
  readonly firstLine: number;
}

export const splitLines = (text: string): string[] => text.split(text.includes("\r") ? /\r\n?|\n/ : "\n");

/** Whether a line is the `---` between two puzzles. */
export const isSeparator = (line: string): boolean => line.includes("---") && line.trim() === "---";

const isComment = (line: string): boolean => plain(line).trimStart().startsWith("//");

/** Whether a line holds anything but spaces or a comment. */
export const hasContent = (line: string): boolean => line.trim() !== "" && !isComment(line);

/** The puzzles of a file. Stretches with nothing in them are left out. */
export function splitPuzzles(text: string): PuzzleText[] {
  const lines = splitLines(text);
  const puzzles: PuzzleText[] = [];
  let start = 0;
  for (let end = 0; end <= lines.length; end++) {
    if (end < lines.length && !isSeparator(lines[end])) continue;
    const stretch = lines.slice(start, end);
    if (stretch.some(hasContent)) puzzles.push({ text: stretch.join("\n"), firstLine: start + 1 });
    start = end + 1;
  }
  return puzzles;
}
