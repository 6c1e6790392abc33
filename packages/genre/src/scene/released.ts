// Scenes that programs already read name some symbols after their genres. Those names stay, and are turned into general
// shapes here, so that no picture has to know them.
import { DIRECTIONS, type Direction, opposite, type Point, type Polyomino } from "@gp/grid";
import type { Emblem, LegendEntry, PlainEntry } from "./scene.js";
import { PLAIN_SHAPES, type SymbolShape } from "./shapes.js";

const RELEASED_SHAPES = {
  coin: { form: "circle", fill: "tint", width: 0.8 },
  ham: { form: "circle", width: 0.625, letter: "H" },
  bread: { form: "square", fill: "tint", letter: "B", outline: "m-10 12v-14c-7-4-4-11 10-11s17 7 10 11v14z" },
  "ship-single": { form: "circle", width: 0.75, fuses: true },
  "ship-middle": { form: "square", width: 0.75, fuses: true },
  "ship-piece": { form: "diamond", fuses: true, isVague: true, letter: "?" },
  "ship-left": { form: "dome", faces: "left", fuses: true },
  "ship-right": { form: "dome", faces: "right", fuses: true },
  "ship-top": { form: "dome", faces: "up", fuses: true },
  "ship-bottom": { form: "dome", faces: "down", fuses: true },
} as const satisfies Record<string, SymbolShape>;

export type ReleasedSymbol = keyof typeof RELEASED_SHAPES;

export type ReleasedEntry =
  | { readonly kind: "ship"; readonly shape: Polyomino }
  | { readonly kind: "pill"; readonly length: number; readonly label: string };

/** What to draw for a symbol. */
export const shapeOfSymbol = ({ symbol, shape }: Emblem): SymbolShape =>
  shape ?? { ...PLAIN_SHAPES, ...RELEASED_SHAPES }[symbol];

function hullOf(points: Polyomino): { at: Point; shape: SymbolShape }[] {
  const taken = new Set(points.map(({ row, column }) => `${row} ${column}`));
  return points.map((at) => {
    const { row, column } = at;
    const beside: Record<Direction, string> = {
      up: `${row - 1} ${column}`,
      right: `${row} ${column + 1}`,
      down: `${row + 1} ${column}`,
      left: `${row} ${column - 1}`,
    };
    const joined = DIRECTIONS.filter((direction) => taken.has(beside[direction]));
    if (joined.length === 1) return { at, shape: { form: "dome", faces: opposite(joined[0]), fuses: true } };
    return { at, shape: RELEASED_SHAPES[joined.length === 0 ? "ship-single" : "ship-middle"] };
  });
}

/** What to draw for an entry of a legend. */
export function plainEntry(entry: LegendEntry): PlainEntry {
  if (entry.kind === "ship") return { kind: "figure", parts: hullOf(entry.shape) };
  return entry.kind === "pill" ? { ...entry, kind: "capsule" } : entry;
}
