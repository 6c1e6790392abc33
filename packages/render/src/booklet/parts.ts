import { type GenreRules, type Heading, type Puzzle, plural, pointsOf, type Sheet } from "@gp/genre/rules";
import { element, escaped, rounded, textElement } from "../markup.js";
import type { Walkthrough } from "../walkthrough/sections.js";

export interface BookletEntry<P extends Puzzle = Puzzle, S = unknown> {
  readonly genre: GenreRules<P, S>;
  readonly puzzle: P;
  readonly solution?: S | undefined;
  /** For the instructions: a small puzzle of the same kind, with its solution. */
  readonly example?: Sheet<P, S> | undefined;
  /** For the solutions. */
  readonly walkthrough?: Walkthrough | undefined;
}

export const DEFAULT_TITLE = "Puzzle round";

export const nameOf = ({ genre, puzzle }: BookletEntry): string =>
  puzzle.title ? `${genre.name}: ${puzzle.title}` : genre.name;

/** A file may state its points in words, which are shown as they are. */
export function worthOf(puzzle: Puzzle): string | undefined {
  const points = pointsOf(puzzle);
  return points === undefined ? puzzle.points : plural(points, "point");
}

export const headline = (text: string, aside: string | undefined, tag = "h2"): string =>
  element(tag, {}, escaped(`${text} `) + (aside ? textElement("small", aside) : ""));

export const labelled = (label: string, text: string, className?: string): string =>
  element("p", { class: className }, `<b>${label}:</b> ${escaped(text)}`);

export function creditOf({ author, source }: Puzzle): string {
  const credit = [author && `By ${author}`, source].filter(Boolean).join(" · ");
  return credit && textElement("p", credit, "credit");
}

export const ruleList = ({ rules }: Pick<GenreRules, "rules">): string =>
  element(
    "ul",
    {},
    Object.values(rules).map((rule) => textElement("li", rule)),
  );

/** Only the points that are plain numbers are added up. */
export function totalOf(entries: readonly BookletEntry[]): { caption: string; total: number } | undefined {
  const stated = entries.filter(({ puzzle }) => puzzle.points !== undefined).map(({ puzzle }) => pointsOf(puzzle));
  const counted = stated.filter((points) => points !== undefined);
  const caption = counted.length < stated.length ? "Total of the points that are plain numbers" : "Total";
  return counted.length > 0 ? { caption, total: rounded(counted.reduce((sum, points) => sum + points)) } : undefined;
}

export function pointsTable(entries: readonly BookletEntry[], name = nameOf): string {
  const row = (tag: string, [number, text, points]: readonly string[], className?: string): string => {
    const cells = [textElement(tag, number, "figure"), textElement(tag, text), textElement(tag, points, "figure")];
    return element("tr", { class: className }, cells.join(""));
  };
  const sum = totalOf(entries);
  const hasPoints = entries.some(({ puzzle }) => puzzle.points !== undefined);
  return element("table", {}, [
    element("thead", {}, row("th", ["", "Puzzle", hasPoints ? "Points" : ""])),
    element("tbody", {}, [
      ...entries.map((entry, index) => row("td", [`${index + 1}.`, name(entry), entry.puzzle.points ?? ""])),
      sum ? row("td", ["", sum.caption, `${sum.total}`], "total") : "",
    ]),
  ]);
}

/** The host, the authors and the time. */
export const factsOf = ({ host, authors, minutes }: Heading): string[] => [
  host ? labelled("Host", host) : "",
  authors ? labelled("Authors", authors) : "",
  minutes ? labelled("Time", plural(minutes, "minute")) : "",
];

export const notesOf = ({ notes }: Heading): string[] =>
  notes?.split("\n").map((text, index) => (index === 0 ? labelled("Notes", text) : textElement("p", text))) ?? [];

/** The indexes of the entries, in runs of those that are alike. */
export function runsOf(
  entries: readonly BookletEntry[],
  isAlike: (first: BookletEntry, next: BookletEntry) => boolean,
): number[][] {
  const runs: number[][] = [];
  entries.forEach((entry, index) => {
    const last = runs.at(-1);
    if (last && entries[last[0]].genre.id === entry.genre.id && isAlike(entries[last[0]], entry)) last.push(index);
    else runs.push([index]);
  });
  return runs;
}

export const keyInstructions = ({ genre, puzzle }: Pick<BookletEntry, "genre" | "puzzle">): string =>
  genre.definition.key.instructions(puzzle);

export const haveOneKindOfKey = (one: BookletEntry, other: BookletEntry): boolean =>
  keyInstructions(one) === keyInstructions(other);
