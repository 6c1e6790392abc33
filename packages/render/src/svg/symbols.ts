import type { SymbolShape } from "@gp/genre/rules";
import type { Direction } from "@gp/grid";
import type { Attributes } from "../markup.js";
import type { Palette } from "./palette.js";
import { circle, figure, lettering, type Position, SVG_PITCH, square, stroke } from "./shapes.js";

const WAVE = "q3-5 6 0t6 0t6 0t6 0";

/** The forms that are lines, with the width of the pen. */
const LINES: Partial<Record<SymbolShape["form"], readonly [steps: string, width: number]>> = {
  cross: ["m-8-8l16 16m0-16l-16 16", 2],
  plus: ["m-9 0h18m-9-9v18", 3],
  minus: ["m-9 0h18", 3],
  waves: [`m-12-7${WAVE}m-24 7${WAVE}m-24 7${WAVE}`, 1.5],
};

const OUTLINES: Partial<Record<SymbolShape["form"], string>> = {
  triangle: "m0-13l14 24.5h-28z",
  diamond: "m0-13l13 13l-13 13l-13-13z",
  star: "m0-14l3.5 10.6h11.2l-9 6.6l3.4 10.7l-9.1-6.6l-9.1 6.6l3.4-10.7l-9-6.6h11.2z",
};

const DOMES: Record<Direction, string> = {
  left: "m15-15v30h-15a15 15 0 0 1 0-30z",
  right: "m-15 15v-30h15a15 15 0 0 1 0 30z",
  up: "m15 15h-30v-15a15 15 0 0 1 30 0z",
  down: "m-15-15h30v15a15 15 0 0 1-30 0z",
};

const USUAL_WIDTH = { circle: 0.675, square: 0.6 };

/** `colour` tells a clue from the solver's work, whose shapes must not pass for black or white clues in a dark theme. */
function styleOf(
  { fill }: SymbolShape,
  colour: string,
  { solution, paper, white, black, tint, ink }: Palette,
): Attributes {
  if (fill === undefined) return { fill: colour };
  const inside = { white: colour === solution ? paper : white, black: colour === ink ? black : colour, tint };
  return { fill: inside[fill], ...stroke(colour, 1.8) };
}

function drawShape(at: Position, shape: SymbolShape, colour: string, palette: Palette): string {
  const { form, width, faces = "up" } = shape;
  const line = LINES[form];
  if (line) return figure(at, shape.outline ?? line[0], { ...stroke(colour, line[1]), "stroke-linecap": "round" });
  const style = styleOf(shape, colour, palette);
  const outline = shape.outline ?? (form === "dome" ? DOMES[faces] : OUTLINES[form]);
  if (outline) return figure(at, outline, style);
  return form === "circle"
    ? circle(at, (SVG_PITCH / 2) * (width ?? USUAL_WIDTH.circle), style)
    : square(at, SVG_PITCH * (width ?? USUAL_WIDTH.square), style);
}

export function drawSymbol(at: Position, shape: SymbolShape, colour: string, palette: Palette, label?: string): string {
  const drawn = drawShape(at, shape, colour, palette);
  if (label === undefined) return drawn;
  const { form, fill, width = USUAL_WIDTH.circle } = shape;
  const inks = { white: palette.black, black: palette.white, tint: colour };
  const ink = fill ? inks[fill] : LINES[form] ? colour : palette.paper;
  return drawn + lettering(at, label, { size: width > 0.5 ? 18 : 13, room: Math.round(32 * width), colour: ink });
}
