import type { Direction } from "@gp/grid";

/** How a symbol looks, in terms that every picture can follow. */
export interface SymbolShape {
  /** A `dome` is a square with one round side. */
  readonly form: "circle" | "square" | "triangle" | "diamond" | "dome" | "star" | "cross" | "plus" | "minus" | "waves";
  /** `white` and `black` are meanings, and stay so in a dark theme. Unless given, it is all in the colour of the pen. */
  readonly fill?: "white" | "black" | "tint";
  /** As a share of a cell's. */
  readonly width?: number;
  /** The round side of a dome. */
  readonly faces?: Direction;
  /** It is part of one piece with the like symbols next to it. */
  readonly fuses?: boolean;
  /** As a clue it leaves the form open, so a solver's symbol is drawn over it. */
  readonly isVague?: boolean;
  /** For SVG, in place of the form: the relative steps of a path from the centre of a cell 40 wide. */
  readonly outline?: string;
  /** For a terminal, in place of the form's own character. */
  readonly sign?: string;
  /** Written on it where only the form can be drawn, as in Penpa+. */
  readonly letter?: string;
}

export const PLAIN_SHAPES = {
  "white-circle": { form: "circle", fill: "white" },
  "black-circle": { form: "circle", fill: "black" },
  "white-square": { form: "square", fill: "white" },
  triangle: { form: "triangle", fill: "white" },
  star: { form: "star" },
  cross: { form: "cross" },
  dot: { form: "circle", width: 0.15 },
  plus: { form: "plus" },
  minus: { form: "minus" },
  waves: { form: "waves" },
  /** It may sit on a grid line. */
  centre: { form: "circle", fill: "white", width: 0.5 },
} as const satisfies Record<string, SymbolShape>;

export type PlainSymbol = keyof typeof PLAIN_SHAPES;

export function nearestSymbol({ form, fill }: SymbolShape): PlainSymbol {
  if (form === "circle") return fill === "white" || fill === "tint" ? "white-circle" : "black-circle";
  return form === "square" || form === "diamond" || form === "dome" ? "white-square" : form;
}
