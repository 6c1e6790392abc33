import type { Scene } from "@gp/genre/rules";
import { type Grid, type Point, pointOf } from "@gp/grid";
import { element } from "../markup.js";
import type { Palette } from "./palette.js";
import { centreOf, lettering, SVG_PITCH, square, stroke } from "./shapes.js";

/** What a front end adds to a picture, and is no part of the puzzle. */
export interface Annotations {
  /** For each cell, the candidates that are pencilled into it. */
  readonly pencil?: Grid<readonly (string | number)[]> | undefined;
  /** Empty places at which a clue could stand. */
  readonly vacancies?: readonly Point[] | undefined;
  /** For each cell, how deep to tint it, from 0 to 1. */
  readonly depths?: Grid<number> | undefined;
}

const DEEPEST_TINT = 0.6;

export function drawBeneath({ vacancies = [] }: Annotations, { faint }: Palette): string[] {
  const style = { rx: 5, ...stroke(faint, 0.8), "stroke-dasharray": "2 3" };
  return vacancies.map((point) => square(centreOf(point), SVG_PITCH - 12, style));
}

export function drawAbove(scene: Scene, { pencil = [], depths = [] }: Annotations, palette: Palette): string[] {
  const tints = depths.map((depth, cell) =>
    square(centreOf(pointOf(scene, cell)), SVG_PITCH, {
      fill: palette.difference,
      "fill-opacity": DEEPEST_TINT * depth ** 2,
    }),
  );
  const room = scene.gridLines === "boxes" ? 22 : SVG_PITCH - 6;
  const candidates = pencil.flatMap((marks, cell) => {
    const across = Math.max(2, Math.ceil(Math.sqrt(marks.length)));
    const [down, step] = [Math.ceil(marks.length / across), room / Math.max(3, across)];
    const { x, y } = centreOf(pointOf(scene, cell));
    return marks.map((mark, index) => {
      const [row, column] = [Math.floor(index / across), index % across];
      const at = {
        x: x + step * (column - (Math.min(across, marks.length) - 1) / 2),
        y: y + step * (row - (down - 1) / 2),
      };
      return lettering(at, `${mark}`, { size: 1.05 * step, colour: palette.solution, room: step });
    });
  });
  return [...tints, ...(candidates.length > 0 ? [element("g", { class: "pencil" }, candidates)] : [])];
}
