import type { Scene } from "@gp/genre/rules";
import type { Point } from "@gp/grid";
import { widthOf } from "../characters.js";
import { Canvas, type Tone } from "./canvas.js";
import type { Spot } from "./pen.js";

/** A canvas that is addressed in cells. The grid's top left corner is at its origin. */
export class Board {
  readonly canvas = new Canvas();
  private readonly pitch: Spot;

  /** `reach` is how many characters a cell has on each side of its centre. */
  constructor(
    readonly scene: Scene,
    readonly reach: number,
  ) {
    this.pitch = scene.gridLines === "boxes" ? { x: 2 * reach + 6, y: 4 } : { x: 2 * reach + 2, y: 2 };
  }

  spotOf({ row, column }: Point): Spot {
    return { x: Math.round((column + 0.5) * this.pitch.x), y: Math.round((row + 0.5) * this.pitch.y) };
  }

  /** The top left corner of a cell. */
  cornerOf({ row, column }: Point): Spot {
    return { x: column * this.pitch.x, y: row * this.pitch.y };
  }

  /** Centres a text on a point. */
  write(at: Point, text: string, tone: Tone): void {
    const { x, y } = this.spotOf(at);
    this.canvas.write(x - Math.floor(widthOf(text) / 2), y, text, tone);
  }

  /** Fills the width of a cell, or the one column between two cells. */
  fill(at: Point, sign: string, tone: Tone): void {
    this.write(at, Number.isInteger(at.column) ? sign.repeat(2 * this.reach + 1) : sign, tone);
  }

  /** Puts a sign on each side of a point, at the ends of a cell's width. */
  bracket(at: Point, [open, close]: string, tone: Tone): void {
    const { x, y } = this.spotOf(at);
    this.canvas.write(x - this.reach, y, open, tone);
    this.canvas.write(x + this.reach, y, close, tone);
  }
}
