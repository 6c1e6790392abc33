import { hasContent, isHeading, isSeparator, MAX_PUZZLE_BYTES } from "@gp/genre/rules";
import { type FoundLink, linksIn, pieceOfLink } from "./addresses.js";
import { foreignFormat } from "./foreign.js";

/** One puzzle of some input, or a round's heading, not yet read. An `unreadable` one holds the reason as its text. */
export interface Gathered {
  readonly form: "gp" | "link" | "json" | "heading" | "unreadable";
  readonly text: string;
  readonly firstLine: number;
}

/** These say what a puzzle is called, so they may as well head a link. */
const CREDIT = /^\s*(genre|title|author|source|points)\s*[:：]/i;
const FIELD = /^\s*(grid|regions|rows|columns|(top|bottom|left|right)([ _-]?(plus|minus))?|galaxies)\s*[:：]/i;

const startsJson = (line: string): boolean => /^\s*(\{|\[\s*(\{|$))/.test(line);
const isProse = (line: string): boolean =>
  !hasContent(line) || /\p{L}{3}|[\u3040-\u9fff]{2}|^\s*(#+ \w|[=`~*_-]{3,}\s*$|\d+[.):]\s*$)/u.test(line);

function parsedOrUndefined(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Spaces stand for what came before the link, so that an error has its column. */
const placed = ({ index, text }: FoundLink): string => " ".repeat(index) + text;

/** Gathers lines into puzzles: `.gp` text between separators, JSON, and links with whatever prose is around them. */
export class Gatherer {
  private lines: string[] = [];
  private length = 0;
  private firstLine = 1;
  private lineNumber = 0;
  private form: "gp" | "json" | undefined;
  /** A puzzle's own fields have begun, so a link is just text in one of them. */
  private hasField = false;
  private followsLink = false;
  private isAtStart = true;
  /** The links of the latest line. The next line may go on with the last, or show that they were only a title. */
  private held: Gathered[] = [];
  private heldIsOpenEnded = false;
  private heldTitle: string | undefined;

  /** The puzzles that this line completes. */
  add(line: string): Gathered[] {
    this.lineNumber++;
    return this.headed(isSeparator(line) ? this.takeAll() : this.take(line), isSeparator(line));
  }

  /** Only the first thing in a file can be a heading. */
  private headed(gathered: Gathered[], isFollowed = false): Gathered[] {
    const [first] = gathered;
    if (!first || !this.isAtStart) return gathered;
    this.isAtStart = false;
    const isText = first.form === "gp" || first.form === "json";
    return isText && isHeading(first.text, { isFollowed }) ? gathered.with(0, { ...first, form: "heading" }) : gathered;
  }

  private take(line: string): Gathered[] {
    const links = this.hasField || this.form === "json" || !hasContent(line) ? [] : this.linksOf(line);
    if (links.length === 0 && this.continuesLink(line)) return [];
    if (this.heldTitle !== undefined && (CREDIT.test(line) || FIELD.test(line))) {
      this.firstLine = this.held[0].firstLine;
      this.held = [];
      this.keep(this.heldTitle);
    }
    const done = this.release();
    if (links.length > 0) return [...done, ...this.hold(links, line)];
    if (!this.hasField && line.startsWith("{") && parsedOrUndefined(line) !== undefined)
      return [...done, ...this.takeAll(), { form: "json", text: line, firstLine: this.lineNumber }];
    this.keep(line);
    return done;
  }

  /** The links that were kept back in case the next line belongs to them. Call it when the input pauses. */
  release(): Gathered[] {
    this.heldTitle = undefined;
    return this.held.length === 0 ? [] : this.held.splice(0);
  }

  finish(): Gathered[] {
    return this.headed(this.takeAll());
  }

  private takeAll(): Gathered[] {
    const gathered = [...this.release(), ...this.takeText()];
    this.followsLink = false;
    return gathered;
  }

  private linksOf(line: string): FoundLink[] {
    const isInCredit = CREDIT.test(line) || /^\s*source\s*:\s*$/i.test(this.lines.at(-1) ?? "");
    return isInCredit || startsJson(line) || line.length > 2 * MAX_PUZZLE_BYTES ? [] : linksIn(line);
  }

  private hold(links: readonly FoundLink[], line: string): Gathered[] {
    const isFirst = !this.form && !this.followsLink;
    this.followsLink = true;
    const before = this.takeText();
    this.held = links.map((link) => ({ form: "link", text: placed(link), firstLine: this.lineNumber }));
    this.heldIsOpenEnded = links[links.length - 1].isOpenEnded;
    this.heldTitle = isFirst && line.trim() !== links[0].text ? line : undefined;
    return before;
  }

  private continuesLink(line: string): boolean {
    const last = this.held.at(-1);
    const piece = last && this.heldIsOpenEnded && last.text.length <= MAX_PUZZLE_BYTES && pieceOfLink(line);
    if (!last || !piece) return false;
    this.held[this.held.length - 1] = { ...last, text: `${last.text}\n${piece.text}` };
    [this.heldIsOpenEnded, this.heldTitle, this.firstLine] = [piece.isOpenEnded, undefined, this.lineNumber + 1];
    return true;
  }

  private keep(line: string): void {
    if (!this.form && hasContent(line)) {
      this.form = startsJson(line) ? "json" : "gp";
      if (this.form === "json") [this.lines, this.firstLine] = [[], this.lineNumber];
    }
    this.hasField ||= this.form === "json" ? !line.startsWith("{") : FIELD.test(line);
    // Enough is kept to be refused as too long. The last line end is counted here, but is no part of the text.
    if (this.length <= MAX_PUZZLE_BYTES + 1) this.lines.push(line);
    this.length += line.length + 1;
  }

  private takeText(): Gathered[] {
    const { form, firstLine, lines, hasField } = this;
    [this.lines, this.length, this.firstLine] = [[], 0, this.lineNumber + 1];
    [this.form, this.hasField] = [undefined, false];
    if (!form) return [];
    const text = lines.join("\n");
    const list = form === "json" && parsedOrUndefined(text);
    if (Array.isArray(list)) return list.map((entry) => ({ form, firstLine, text: JSON.stringify(entry) }));
    if (form === "json" || hasField) return [{ form, text, firstLine }];
    const foreign = foreignFormat(lines.find(hasContent) ?? "");
    if (foreign && !lines.some((line) => CREDIT.test(line))) return [{ form: "unreadable", text: foreign, firstLine }];
    if (this.isAtStart && isHeading(text)) return [{ form, text, firstLine }];
    return this.followsLink && lines.filter((line) => !isProse(line)).length < 2 ? [] : [{ form, text, firstLine }];
  }
}

/** The puzzles in a whole text. */
export function gather(text: string): Gathered[] {
  const gatherer = new Gatherer();
  return [...text.split(/\r\n?|\n/).flatMap((line) => gatherer.add(line)), ...gatherer.finish()];
}
