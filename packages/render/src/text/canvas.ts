import { terminalColumns } from "../characters.js";
import type { OverlayTone } from "../overlay.js";

/** What a stretch of text is: part of the puzzle, the solver's doing, a mere guide, or under an overlay. */
export type Tone = OverlayTone | "given" | "solution" | "faint";

export type Paint = (text: string, tone: Tone) => string;

interface Glyph {
  /** Empty in the second column of a wide character. */
  readonly text: string;
  readonly tone: Tone;
}

/** Characters at whole coordinates, which may be negative. */
export class Canvas {
  private readonly lines = new Map<number, Map<number, Glyph>>();
  left = 0;
  top = 0;
  right = 0;

  at(x: number, y: number): string {
    return this.lines.get(y)?.get(x)?.text ?? " ";
  }

  write(x: number, y: number, text: string, tone: Tone): void {
    const line = this.lines.get(y) ?? new Map<number, Glyph>();
    this.lines.set(y, line);
    if (line.get(x)?.text === "") line.delete(x - 1);
    let next = x;
    for (const column of terminalColumns(text)) line.set(next++, { text: column, tone });
    if (line.get(next)?.text === "") line.delete(next);
    this.left = Math.min(this.left, x);
    this.top = Math.min(this.top, y);
    this.right = Math.max(this.right, next);
  }

  retone(x: number, y: number, tone: Tone): void {
    const glyph = this.lines.get(y)?.get(x);
    if (glyph) this.lines.get(y)?.set(x, { ...glyph, tone });
  }

  /** The lines that were written on, top first. */
  print(paint: Paint): string[] {
    return [...this.lines].sort(([one], [other]) => one - other).map(([, line]) => this.printLine(line, paint));
  }

  private printLine(line: ReadonlyMap<number, Glyph>, paint: Paint): string {
    const runs: { text: string; tone?: Tone }[] = [];
    for (let x = this.left; x < this.right; x++) {
      const glyph = line.get(x);
      const { text, tone } = glyph && glyph.text !== " " ? glyph : { text: " ", tone: undefined };
      const last = runs.at(-1);
      if (last && last.tone === tone) last.text += text;
      else runs.push({ text, tone });
    }
    return runs
      .map(({ text, tone }) => (tone ? paint(text, tone) : text))
      .join("")
      .trimEnd();
  }
}
