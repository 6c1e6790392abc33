import { hasContent, isSeparator, MAX_PUZZLE_BYTES } from "@gp/genre";

/** One puzzle of the input, not yet read. An `unreadable` one holds the reason as its text. */
export interface Item {
  readonly form: "gp" | "link" | "json" | "unreadable";
  readonly source: string;
  readonly text: string;
  readonly firstLine: number;
}

/** It need not be a link that we can read: those get their own message. */
export const looksLikeLink = (text: string): boolean =>
  /^\s*([a-z][a-z\d+.-]*:\/\/|([\w-]+\.)+[a-z]{2,}\/)/i.test(text);

const startsJson = (line: string): boolean => /^\s*(\{|\[\s*(\{|$))/.test(line);

function parsedOrUndefined(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Gathers the lines of one source into puzzles: `.gp` text between separators, links, and JSON. */
export class ItemGatherer {
  private lines: string[] = [];
  private length = 0;
  private firstLine = 1;
  private lineNumber = 0;
  private form: "gp" | "json" | undefined;
  private hasField = false;

  constructor(private readonly source: string) {}

  /** The puzzles that this line completes. */
  add(line: string): Item[] {
    this.lineNumber++;
    if (isSeparator(line)) return this.finish();
    const standsAlone =
      !this.hasField && (looksLikeLink(line) || (line.startsWith("{") && parsedOrUndefined(line) !== undefined));
    if (standsAlone) {
      const form = line.startsWith("{") ? "json" : "link";
      return [...this.finish(), { form, source: this.source, text: line, firstLine: this.lineNumber }];
    }
    if (!this.form && hasContent(line)) {
      this.form = startsJson(line) ? "json" : "gp";
      if (this.form === "json") [this.lines, this.firstLine] = [[], this.lineNumber];
    }
    this.hasField ||=
      (this.form === "json" && !line.startsWith("{")) || (/^\s*\p{L}[^:]*:/u.test(line) && hasContent(line));
    // Enough is kept to be refused as too long. The last line end is counted here, but is no part of the text.
    if (this.length <= MAX_PUZZLE_BYTES + 1) this.lines.push(line);
    this.length += line.length + 1;
    return [];
  }

  finish(): Item[] {
    const { form, source, firstLine } = this;
    const text = form ? this.lines.join("\n") : "";
    [this.lines, this.length, this.firstLine, this.form, this.hasField] = [
      [],
      0,
      this.lineNumber + 1,
      undefined,
      false,
    ];
    if (!form) return [];
    const list = form === "json" && parsedOrUndefined(text);
    if (Array.isArray(list)) return list.map((entry) => ({ form, source, firstLine, text: JSON.stringify(entry) }));
    return [{ form, source, text, firstLine }];
  }
}
