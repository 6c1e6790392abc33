import type { Canvas, Tone } from "./canvas.js";

export const LIGHT = 1;
export const HEAVY = 2;
export type Weight = typeof LIGHT | typeof HEAVY;

/** The box-drawing character for four arms, by their weights as digits in base 3: up, down, left, right. */
const JUNCTIONS = [
  " ╶╺╴─╼╸╾━",
  "╷┌┍┐┬┮┑┭┯",
  "╻┎┏┒┰┲┓┱┳",
  "╵└┕┘┴┶┙┵┷",
  "│├┝┤┼┾┥┽┿",
  "╽┟┢┧╁╆┪╅╈",
  "╹┖┗┚┸┺┛┹┻",
  "╿┞┡┦╀╄┩╃╇",
  "┃┠┣┨╂╊┫╉╋",
].join("");
const [UP, DOWN, LEFT, RIGHT] = [0, 1, 2, 3];
/** Longer than any line, so that one number names a place. */
const LINE_SPAN = 2 ** 20;

export interface Spot {
  readonly x: number;
  readonly y: number;
}

/** Draws lines that join where they meet. Where two overlap the heavier shows, and of equals the later. */
export class Pen {
  private readonly junctions = new Map<number, number[]>();

  constructor(private readonly canvas: Canvas) {}

  /** `to` is straight to the right of `from`, or straight below it. */
  line(from: Spot, to: Spot, weight: Weight, tone: Tone): void {
    for (let x = from.x; x < to.x; x++) {
      this.addArm(x, from.y, RIGHT, weight, tone);
      this.addArm(x + 1, from.y, LEFT, weight, tone);
    }
    for (let y = from.y; y < to.y; y++) {
      this.addArm(from.x, y, DOWN, weight, tone);
      this.addArm(from.x, y + 1, UP, weight, tone);
    }
  }

  private addArm(x: number, y: number, arm: number, weight: Weight, tone: Tone): void {
    const place = y * LINE_SPAN + x;
    const arms = this.junctions.get(place) ?? [0, 0, 0, 0];
    this.junctions.set(place, arms);
    arms[arm] = Math.max(arms[arm], weight);
    this.canvas.write(x, y, JUNCTIONS[arms.reduce((index, digit) => 3 * index + digit)], tone);
  }
}
