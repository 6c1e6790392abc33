import { isAscii, plain } from "./characters.js";
import { cutAtSeparator } from "./cutting.js";
import { type Place, PuzzleError, quote, START, type Token } from "./errors.js";
import { refuseHeapedAccents, refuseLongText } from "./limits.js";
import { nameKey, nearestName } from "./names.js";
import { splitLines, splitPuzzles } from "./split.js";

export interface SourceLine extends Token {
  /** `text` before wide signs and spaces were made plain. */
  readonly typed: string;
}

/** A field as it stands in the file. Its place is that of its name. */
export interface Section extends Place {
  readonly name: string;
  readonly lines: SourceLine[];
}

/** The fields that a genre knows. */
export interface Vocabulary {
  readonly names: readonly string[];
  /** Those that are fields only below another. On the first line they are a title, as version 1 read them. */
  readonly lateNames?: readonly string[];
  readonly byKey: ReadonlyMap<string, string>;
  /** A field whose lines may start with a word and a colon. */
  readonly proseField?: string;
  /** The field that a bare grid stands for. */
  readonly gridField?: string;
}

const URL_START = /^\s*([a-z][a-z0-9+.-]*:\/\/|www\.|[\w.-]+\.[a-z]{2,}\/\S*$)/i;
const FIELD_START = /^(\s*)(\p{L}[\p{L}\p{N} _\u2010-\u2015-]{0,40})\t?:(?!\/\/)/u;

const isBlank = ({ text }: Token): boolean => text.trim() === "";
const contentOf = ({ text, line, column }: Token): Token => ({
  text: text.trim(),
  line,
  column: column + text.length - text.trimStart().length,
});

/** The lines of the one puzzle in `text`, without comments. */
function sourceLines(text: string): SourceLine[] {
  refuseLongText(text);
  let own = { text, firstLine: 1 };
  if (text.includes("---")) {
    const [first, second] = splitPuzzles(text);
    if (second)
      throw new PuzzleError("a second puzzle starts here: read a round with splitPuzzles", {
        line: second.firstLine,
        column: 1,
      });
    own = first ?? { text: "", firstLine: 1 };
  }
  const needsCare = !isAscii(own.text);
  const lines = splitLines(own.text.replace(/^\ufeff/, "")).map((typed, index) => ({
    text: needsCare ? plain(typed) : typed,
    typed,
    line: own.firstLine + index,
    column: 1,
  }));
  if (needsCare) lines.forEach(refuseHeapedAccents);
  return own.text.includes("/") || needsCare ? lines.filter((line) => !line.text.trimStart().startsWith("//")) : lines;
}

/** If the line starts a field: its name as typed, and the rest of the line. */
function fieldStart(source: SourceLine): { name: Token; rest: SourceLine } | undefined {
  const match = source.text.includes(":") ? FIELD_START.exec(source.text) : null;
  if (!match) return undefined;
  // A spreadsheet puts a tab between the name and the value.
  const skipped = match[0].length + (source.text[match[0].length] === "\t" ? 1 : 0);
  const { line } = source;
  return {
    name: { text: match[2].trim(), line, column: match[1].length + 1 },
    rest: { text: source.text.slice(skipped), typed: source.typed.slice(skipped), line, column: skipped + 1 },
  };
}

/** The genre that a puzzle's text names, if it names one. */
export function statedGenre(text: string): Token | undefined {
  const lines = sourceLines(text);
  let misspelt: Token | undefined;
  for (let index = 0; index < lines.length; index++) {
    const start = fieldStart(lines[index]);
    if (!start) continue;
    if (nameKey(start.name.text) === "genre") {
      const value = isBlank(start.rest) ? lines.slice(index + 1).find((line) => !isBlank(line)) : start.rest;
      if (!value || (value !== start.rest && fieldStart(value)))
        throw new PuzzleError("found nothing, expected the name of a genre", start.rest);
      return contentOf(value);
    }
    if (!misspelt && nearestName(start.name.text, ["genre"]).isNear) misspelt = start.name;
  }
  if (misspelt) throw unknownField(misspelt, ["genre"]);
  return undefined;
}

export function unknownField(name: Token, names: readonly string[]): PuzzleError {
  const nearest = nearestName(name.text, names);
  const advice = nearest.isNear ? "" : ` (the fields are ${names.join(", ")})`;
  return new PuzzleError(`unknown field ${quote(name.text)}: the nearest is "${nearest.name}"${advice}`, name);
}

/** Cuts a puzzle's text into its fields, by their proper names. */
export function readSections(text: string, vocabulary: Vocabulary): Map<string, Section> {
  const sections = new Map<string, Section>();
  const above: SourceLine[] = [];
  let current: Section | undefined;
  for (const line of sourceLines(text)) {
    const start = fieldStart(line);
    const name = start && (vocabulary.byKey.get(start.name.text) ?? vocabulary.byKey.get(nameKey(start.name.text)));
    if (start && name && (current || !vocabulary.lateNames?.includes(name))) {
      const earlier = sections.get(name);
      if (earlier) {
        const advice = name === "genre" ? ": put a line of --- between two puzzles" : "";
        throw new PuzzleError(`the field "${name}" is repeated${advice}`, start.name);
      }
      current = {
        name,
        line: line.line,
        column: start.name.column,
        lines: isBlank(start.rest) && !start.rest.text.includes("\t") ? [] : [start.rest],
      };
      sections.set(name, current);
    } else if (
      start &&
      current &&
      current.name === vocabulary.proseField &&
      !nearestName(start.name.text, vocabulary.names).isNear
    )
      current.lines.push(line);
    else if (start && (current || above.some((earlier) => !isBlank(earlier))))
      throw unknownField(start.name, vocabulary.names);
    else (current?.lines ?? above).push(line);
  }
  for (const { lines } of sections.values()) if (startsWithPadding(lines)) lines.shift();
  placeLinesAbove(above, sections, vocabulary);
  return sections;
}

/**
 * A spreadsheet pads the line of a field's name with empty cells. After a typed space, as many of them as the next
 * line has are an empty first row.
 */
function startsWithPadding(lines: readonly Token[]): boolean {
  if (lines.length < 2 || lines[0].column === 1 || !/^[\s,;]*$/.test(lines[0].text)) return false;
  const [{ text }, ...rest] = lines;
  const separator = /[\t,;]/.exec(text)?.[0] ?? "";
  const cellsIn = (line: Token): number => cutAtSeparator(line, separator).length;
  const next = rest.find((line) => !isBlank(line) || line.text.includes(separator));
  const isRow = text.startsWith(" ") && next !== undefined && cellsIn(next) === cellsIn(lines[0]);
  return !isRow && !rest.every(isBlank);
}

/** What stands above the first field is a bare grid, or a title. */
function placeLinesAbove(above: SourceLine[], sections: Map<string, Section>, vocabulary: Vocabulary): void {
  const { gridField, lateNames = [] } = vocabulary;
  const names = vocabulary.names.filter((name) => !lateNames.includes(name));
  const [first, second] = above.filter((line) => !isBlank(line));
  if (first && URL_START.test(first.text)) {
    throw new PuzzleError(
      'found a link, expected a field: give a link by itself, or after "source:"',
      contentOf(first),
    );
  }
  const start = first && fieldStart(first);
  if (start && nearestName(start.name.text, names).isNear) throw unknownField(start.name, names);
  const isGrid = sections.size === 0 ? above.some(({ text }) => /[^ ]/.test(text)) : second !== undefined;
  if (isGrid && gridField && !sections.has(gridField)) {
    sections.set(gridField, { name: gridField, line: (first ?? above[0]).line, column: 1, lines: above });
    return;
  }
  if (!first) {
    if (sections.size === 0) throw new PuzzleError("found nothing, expected a puzzle", START);
    return;
  }
  const stray = second ?? (sections.has("title") ? first : undefined);
  if (stray)
    throw new PuzzleError(`found ${quote(stray.text.trim())}, expected a field such as "title:"`, contentOf(stray));
  const nearest = nearestName(/^\s*genre\s/i.test(first.text) ? "genre" : first.text, names);
  if (nearest.isNear && !sections.has(nearest.name)) {
    throw new PuzzleError(
      `${quote(first.text.trim())} is either "${nearest.name}:" without its colon, or a title: write "title:" before a title`,
      contentOf(first),
    );
  }
  sections.set("title", { name: "title", line: first.line, column: 1, lines: [first] });
}

/** A field's value given by itself, outside any file. */
export function sectionOf(name: string, value: string, firstLine = 1): Section {
  refuseLongText(value);
  const lines = splitLines(value).map((typed, index) => ({
    text: plain(typed),
    typed,
    line: firstLine + index,
    column: 1,
  }));
  if (!isAscii(value)) lines.forEach(refuseHeapedAccents);
  return { name, line: firstLine, column: 1, lines };
}

/** A whole field as one token, its lines joined by spaces. With `asTyped`, wide signs are left as they are. */
export function wholeText(section: Section, asTyped = false): Token {
  const lines = section.lines.filter((line) => !isBlank(line));
  const text = lines.map((line) => (asTyped ? line.typed : line.text).trim()).join(" ");
  const { line, column } = lines.length > 0 ? contentOf(lines[0]) : section;
  return { text: isAscii(text) ? text : text.normalize("NFC"), line, column };
}
