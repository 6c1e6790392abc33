import type { Legend, LegendEntry, SceneSymbol } from "@gp/genre/rules";
import { boundsOf, type Point, type Polyomino } from "@gp/grid";
import { element, rounded } from "../markup.js";
import type { Palette } from "./palette.js";
import { block, centreOf, lettering, type Position, SVG_PITCH, stroke, textWidth } from "./shapes.js";
import { drawSymbol } from "./symbols.js";

/** A drawing with its top left corner at the origin, to be shown at `scale`. */
interface Tile {
  readonly markup: string;
  readonly width: number;
  readonly height: number;
  readonly scale: number;
}

const GAP = { x: 12, y: 5 };
const TITLE_SIZE = 14;
const WORD_SIZE = 17;
const FIRST = { row: 0, column: 0 };

function shipSymbol(shape: Polyomino, { row, column }: Point): SceneSymbol {
  const joined = shape.filter((piece) => Math.abs(piece.row - row) + Math.abs(piece.column - column) === 1);
  if (joined.length !== 1) return joined.length === 0 ? "ship-single" : "ship-middle";
  if (joined[0].row === row) return joined[0].column > column ? "ship-left" : "ship-right";
  return joined[0].row > row ? "ship-top" : "ship-bottom";
}

function tileOf(entry: LegendEntry, palette: Palette): Tile {
  const { ink } = palette;
  const ofCells = (rows: number, columns: number, scale: number, markup: string): Tile => ({
    markup,
    scale,
    width: columns * SVG_PITCH * scale,
    height: rows * SVG_PITCH * scale,
  });
  switch (entry.kind) {
    case "text": {
      const markup = lettering({ x: 0, y: 10 }, entry.text, { size: WORD_SIZE, colour: ink, anchor: "start" });
      return { markup, scale: 1, width: textWidth(entry.text, WORD_SIZE), height: 20 };
    }
    case "symbol":
      return ofCells(1, 1, 0.8, drawSymbol(centreOf(FIRST), entry, ink, palette));
    case "ship": {
      const { rows, columns } = boundsOf(entry.shape);
      const pieces = entry.shape.map((piece) =>
        drawSymbol(centreOf(piece), { symbol: shipSymbol(entry.shape, piece) }, ink, palette),
      );
      return ofCells(rows, columns, 0.5, pieces.join(""));
    }
    case "pill": {
      const capsule = block(FIRST, { rows: 1, columns: entry.length }, 2, { rx: 18, ...stroke(ink, 2.5) });
      const middle = centreOf({ row: 0, column: (entry.length - 1) / 2 });
      return ofCells(1, entry.length, 0.55, capsule + lettering(middle, entry.label, { size: 26, colour: ink }));
    }
  }
}

/** The title, and under it the entries in lines no wider than `room`. Returns also where it ends. */
export function drawLegend(
  { title, entries }: Legend,
  start: Position,
  room: number,
  palette: Palette,
): { markup: string[]; end: Position } {
  const tiles = entries.map((entry) => tileOf(entry, palette));
  // A list that takes several lines is easier to read in columns.
  const wraps = tiles.reduce((total, { width }) => total + width + GAP.x, -GAP.x) > room;
  const isList = wraps && entries.every(({ kind }) => kind === "text");
  const slot = isList ? tiles.reduce((widest, { width }) => Math.max(widest, width), 0) : 0;
  const heading = { size: TITLE_SIZE, colour: palette.ink, anchor: "start" } as const;
  const markup = [lettering({ x: start.x, y: start.y + TITLE_SIZE / 2 }, title, heading)];
  let { x, y } = { x: start.x, y: start.y + TITLE_SIZE + GAP.y };
  const end = { x: x + textWidth(title, TITLE_SIZE), y };
  for (const tile of tiles) {
    const width = Math.max(slot, tile.width);
    if (x > start.x && x + width > start.x + room) [x, y] = [start.x, end.y + GAP.y];
    const scaling = tile.scale === 1 ? "" : ` scale(${tile.scale})`;
    markup.push(element("g", { transform: `translate(${rounded(x)} ${rounded(y)})${scaling}` }, tile.markup));
    end.x = Math.max(end.x, x + tile.width);
    end.y = Math.max(end.y, y + tile.height);
    x += width + GAP.x;
  }
  return { markup, end };
}
