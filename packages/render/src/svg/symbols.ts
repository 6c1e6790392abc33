import type { SceneSymbol } from "@gp/genre/rules";
import type { Palette } from "./palette.js";
import { circle, figure, type Lettering, lettering, type Position, square, stroke } from "./shapes.js";

/** `colour` tells a clue from the solver's work. */
type DrawSymbol = (at: Position, colour: string, palette: Palette) => string;

const outlined = (fill: string, colour: string) => ({ fill, ...stroke(colour, 1.8) });

/** The solver's own shapes take the colour of the paper, as white ones would pass for clues in a dark theme. */
const hollow = (colour: string, { solution, paper, white }: Palette) =>
  outlined(colour === solution ? paper : white, colour);

const solid =
  (steps: string): DrawSymbol =>
  (at, colour) =>
    figure(at, steps, { fill: colour });

const drawn =
  (steps: string, width: number): DrawSymbol =>
  (at, colour) =>
    figure(at, steps, { ...stroke(colour, width), "stroke-linecap": "round" });

const WAVE = "q3-5 6 0t6 0t6 0t6 0";

const SYMBOLS: Record<SceneSymbol, DrawSymbol> = {
  "white-circle": (at, colour, palette) => circle(at, 13.5, hollow(colour, palette)),
  "black-circle": (at, colour, { black, ink }) => circle(at, 13.5, outlined(colour === ink ? black : colour, colour)),
  "white-square": (at, colour, palette) => square(at, 24, hollow(colour, palette)),
  triangle: (at, colour, palette) => figure(at, "m0-13l14 24.5h-28z", hollow(colour, palette)),
  star: solid("m0-14l3.5 10.6h11.2l-9 6.6l3.4 10.7l-9.1-6.6l-9.1 6.6l3.4-10.7l-9-6.6h11.2z"),
  cross: drawn("m-8-8l16 16m0-16l-16 16", 2),
  dot: (at, colour) => circle(at, 3, { fill: colour }),
  plus: drawn("m-9 0h18m-9-9v18", 3),
  minus: drawn("m-9 0h18", 3),
  waves: drawn(`m-12-7${WAVE}m-24 7${WAVE}m-24 7${WAVE}`, 1.5),
  coin: (at, colour, { tint }) => circle(at, 16, outlined(tint, colour)),
  ham: (at, colour) => circle(at, 12.5, { fill: colour }),
  bread: (at, colour, { tint }) => figure(at, "m-10 12v-14c-7-4-4-11 10-11s17 7 10 11v14z", outlined(tint, colour)),
  centre: (at, colour, { white }) => circle(at, 10, outlined(white, colour)),
  "ship-single": (at, colour) => circle(at, 15, { fill: colour }),
  "ship-middle": (at, colour) => square(at, 30, { fill: colour }),
  "ship-piece": solid("m0-13l13 13l-13 13l-13-13z"),
  "ship-left": solid("m15-15v30h-15a15 15 0 0 1 0-30z"),
  "ship-right": solid("m-15 15v-30h15a15 15 0 0 1 0 30z"),
  "ship-top": solid("m15 15h-30v-15a15 15 0 0 1 30 0z"),
  "ship-bottom": solid("m-15-15h30v15a15 15 0 0 1-30 0z"),
};

function labelStyle(symbol: SceneSymbol, colour: string, { black, white, paper }: Palette): Lettering {
  const usual = { size: 18, room: 21 };
  if (symbol === "coin") return { size: 18, room: 26, colour };
  if (symbol === "centre") return { size: 13, room: 16, colour: black };
  if (symbol === "black-circle") return { ...usual, colour: white };
  if (symbol.startsWith("white") || symbol === "triangle") return { ...usual, colour: black };
  const isSolid = symbol.startsWith("ship") || symbol === "ham" || symbol === "star";
  return { ...usual, colour: isSolid ? paper : colour };
}

export function drawSymbol(
  at: Position,
  { symbol, label }: { readonly symbol: SceneSymbol; readonly label?: string },
  colour: string,
  palette: Palette,
): string {
  const shape = SYMBOLS[symbol](at, colour, palette);
  return label === undefined ? shape : shape + lettering(at, label, labelStyle(symbol, colour, palette));
}
