import { plainDashes } from "./characters.js";
import { asOneItem, cutAtSeparator, cutAtSpaces, isTyped, joinQuotedLines, SEPARATORS } from "./cutting.js";
import { PuzzleError, type Token, unexpected } from "./errors.js";
import type { Notation } from "./notation.js";
import type { Section } from "./sections.js";

/** One way to read a list. The items of a range share its token. */
export interface List<T> {
  readonly values: T[];
  readonly tokens: Token[];
  readonly how: string;
}

const MOST_ITEMS = 40_000;

function readItems<T>(items: readonly Token[], notation: Notation<T>, how: string): List<T> {
  const values: T[] = [];
  const tokens: Token[] = [];
  const add = (value: T | undefined, token: Token): void => {
    if (value === undefined) throw unexpected(token, notation.expected);
    if (values.length === MOST_ITEMS)
      throw new PuzzleError(`the list is too long: the limit is ${MOST_ITEMS} items`, token);
    values.push(value);
    tokens.push(token);
  };
  for (const token of items) {
    const value = notation.read(token.text);
    const range = value === undefined && notation.allowsRanges && /^(\d{1,9})-(\d{1,9})$/.exec(plainDashes(token.text));
    if (!range) add(value, token);
    else if (Number(range[1]) > Number(range[2]))
      throw unexpected(token, "a range from its lowest number to its highest");
    else
      for (let number = Number(range[1]); number <= Number(range[2]); number++) add(notation.read(`${number}`), token);
  }
  return { values, tokens, how };
}

/** A list in which no item can be left blank. */
export function readList<T>(section: Section, notation: Notation<T>): List<T> {
  const separators = notation.usesCommas ? /;/g : /[,;、]/g;
  const items = section.lines.flatMap((line) => cutAtSpaces({ ...line, text: line.text.replace(separators, " ") }));
  return readItems(items, notation, "items parted by spaces");
}

/** Every way to read a list in which a blank between two separators is an item too. */
export function readListsWithBlanks<T>(section: Section, notation: Notation<T>): List<T>[] {
  const spaced = (lines: readonly Token[]): List<T> =>
    readItems(lines.flatMap(cutAtSpaces), notation, "items parted by spaces");
  const found = SEPARATORS.find(
    ([sign]) => !(sign === "," && notation.usesCommas) && section.lines.some(({ text }) => text.includes(sign)),
  );
  if (!found) return [spaced(section.lines)];
  const [separator, name] = found;
  const lines = joinQuotedLines(section.lines).filter(({ text }) => text.trim() !== "" || text.includes(separator));
  const cells = lines.flatMap((line, index) => {
    const cut = cutAtSeparator(line, separator);
    const runsOn = index + 1 < lines.length && separator !== "\t" && cut.at(-1)?.text === "";
    return runsOn ? cut.slice(0, -1) : cut;
  });
  const isOnlyIndented = lines[0].column === 1 && lines.every(({ text }) => /^\t+[^\t]+$/.test(text));
  const hasSpaces = cells.some(({ text }) => text.includes(" "));
  const hasInnerBlank = cells.slice(1, -1).some(({ text }) => text === "");
  const staysWhole = hasSpaces && !cells.some(isTyped) && (notation.usesCommas || hasInnerBlank);
  if (separator === "\t" && (isOnlyIndented || (hasSpaces && !staysWhole))) {
    const untabbed = section.lines.map((line) => ({ ...line, text: line.text.replaceAll("\t", " ") }));
    return readListsWithBlanks({ ...section, lines: untabbed }, notation);
  }
  const items = cells.flatMap((cell) => {
    if (staysWhole) return notation.usesCommas ? asOneItem(cell) : cell;
    return cell.text === "" ? cell : cutAtSpaces(cell);
  });
  const lists = [readItems(items, notation, `items parted by ${name}, with blanks`)];
  const filled = items.filter(({ text }) => text !== "");
  if (separator !== "\t" && items.at(-1)?.text === "" && filled.length === items.length - 1) {
    lists.push(readItems(filled, notation, "a list that ends with a spare separator"));
  } else if (separator === "\t" && filled.length < items.length) {
    const mayBeStrayTab = staysWhole && items.length === 2 && !/"|, /.test(lines[0].text);
    if (mayBeStrayTab || filled.some(({ text }) => text === ".")) lists.push(spaced(lines));
  }
  return lists;
}

/** Writes numbers that count up, three or more in a row, as a range. */
export function writeList<T>(values: readonly T[], notation: Notation<T>): string {
  const items: string[] = [];
  for (let start = 0; start < values.length; ) {
    const first = values[start];
    let end = start + 1;
    if (notation.allowsRanges && typeof first === "number" && first >= 0)
      while (values[end] === first + end - start) end++;
    if (end - start < 3) end = start + 1;
    items.push(end - start > 1 ? `${first}-${values[end - 1]}` : notation.write(first));
    start = end;
  }
  return items.join(" ");
}
