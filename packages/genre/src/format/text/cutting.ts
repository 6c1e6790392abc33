import { graphemes, isAscii } from "./characters.js";
import type { Token } from "./errors.js";

const SPACE = 32;
const TAB = 9;

function tokenAt(source: Token, start: number, typed: string): Token {
  let text = typed;
  if (text.length > 1) {
    if (text.startsWith('"') && text.endsWith('"')) text = text.slice(1, -1).trim();
    if (!isAscii(text)) text = text.normalize("NFC");
  } else if (text > "\u02ff") text = text.normalize("NFC");
  return { text, line: source.line, column: source.column + start };
}

/** Cuts a line at its spaces and tabs. */
export function cutAtSpaces(source: Token): Token[] {
  const { text } = source;
  const tokens: Token[] = [];
  let start = 0;
  for (let index = 0; index <= text.length; index++) {
    const code = index < text.length ? text.charCodeAt(index) : SPACE;
    if (code !== SPACE && code !== TAB) continue;
    if (index > start) tokens.push(tokenAt(source, start, text.slice(start, index)));
    start = index + 1;
  }
  return tokens;
}

/** Cuts a line as a spreadsheet does: a cell may be empty, and a separator between quotes does not count. */
export function cutAtSeparator(source: Token, separator: string): Token[] {
  const { text } = source;
  const tokens: Token[] = [];
  let start = 0;
  let quoted = false;
  for (let index = 0; index <= text.length; index++) {
    if (text[index] === '"') quoted = !quoted;
    if (index < text.length && (quoted || text[index] !== separator)) continue;
    const cell = text.slice(start, index);
    tokens.push(tokenAt(source, start + cell.length - cell.trimStart().length, cell.trim()));
    start = index + 1;
  }
  return tokens;
}

/** Cuts a line into its characters. */
export function cutIntoCharacters(source: Token): Token[] {
  let start = source.text.length - source.text.trimStart().length;
  return graphemes(source.text.trim()).map((character) => {
    start += character.length;
    return tokenAt(source, start - character.length, character);
  });
}

/** What a spreadsheet may put between cells, with its name for messages. */
export const SEPARATORS = [
  ["\t", "tabs"],
  [";", "semicolons"],
  [",", "commas"],
] as const;

const LONGEST_CELL_IN_LINES = 8;

/** A spreadsheet saves a cell that has line breaks between quotes. This puts each such row on one line again. */
export function joinQuotedLines<Line extends Token>(lines: readonly Line[]): readonly Line[] {
  if (!lines.some(({ text }) => text.includes('"'))) return lines;
  const hasLoneQuote = ({ text }: Token): boolean => text.split('"').length % 2 === 0;
  const joined: Line[] = [];
  for (let index = 0; index < lines.length; index++) {
    let line = lines[index];
    while (hasLoneQuote(line)) {
      const ahead = lines.slice(index + 1, index + LONGEST_CELL_IN_LINES);
      const rest = ahead.slice(0, ahead.findIndex(hasLoneQuote) + 1);
      if (rest.length === 0) break;
      line = { ...line, text: [line, ...rest].map(({ text }) => text).join(" ") };
      index += rest.length;
    }
    joined.push(line);
  }
  return joined;
}

/** Within a spreadsheet's cell, spaces part the parts of one clue. */
export const asOneItem = (cell: Token): Token => ({ ...cell, text: cell.text.replace(/\s*,\s*|\s+/g, ",") });

/** A dot among spaces shows text that was typed, and has a stray tab. */
export const isTyped = ({ text }: Token): boolean => text.includes(" ") && text.split(" ").includes(".");
