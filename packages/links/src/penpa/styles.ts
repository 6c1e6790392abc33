/** The numbers by which Penpa+ knows its styles. */
export const SHADE = { dark: 1, light: 3, black: 4, grey: 8 };
export const FILL = { white: 1, black: 2, outline: 4 };
export const INK = { black: 1, white: 4, onWhiteCircle: 6, onBlackCircle: 7 };
export const STROKE = { thick: 2, band: 6, double: 30, cross: 98 };
export const TEXT_FORM = {
  normal: "1",
  arrow: "2",
  cluster: "4",
  small: "5",
  medium: "6",
  candidates: "7",
  long: "8",
  large: "10",
};

/** The pieces of the `battleship` symbols, from 1. The four ends go round clockwise. */
export const SHIP_PIECES = [
  "ship-single",
  "ship-middle",
  "ship-left",
  "ship-top",
  "ship-right",
  "ship-bottom",
  "waves",
] as const;

/** After the `_` that ends a number with an arrow, from 0. */
export const ARROWS = ["up", "left", "right", "down"] as const;

/** The grey `kakuro` symbols. Those with an odd number have a diagonal. */
export const SPLIT_CELL = { diagonal: 3, plain: 4 };
