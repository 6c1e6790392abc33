import { type Legend, type LegendEntry, plainEntry, shapeOfSymbol } from "@gp/genre/rules";
import { boundsOf } from "@gp/grid";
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

function tileOf(given: LegendEntry, palette: Palette): Tile {
  const entry = plainEntry(given);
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
      return ofCells(1, 1, 0.8, drawSymbol(centreOf(FIRST), shapeOfSymbol(entry), ink, palette, entry.label));
    case "figure": {
      const { rows, columns } = boundsOf(entry.parts.map(({ at }) => at));
      const pieces = entry.parts.map(({ at, shape }) => drawSymbol(centreOf(at), shape, ink, palette));
      return ofCells(rows, columns, 0.5, pieces.join(""));
    }
    case "capsule": {
      const capsule = block(FIRST, { rows: 1, columns: entry.length }, 2, { rx: 18, ...stroke(ink, 2.5) });
      const middle = centreOf({ row: 0, column: (entry.length - 1) / 2 });
      return ofCells(1, entry.length, 0.55, capsule + lettering(middle, entry.label, { size: 26, colour: ink }));
    }
  }
}

/** Left to right, in lines no wider than `room`. */
function inLines(tiles: readonly Tile[], room: number): Position[] {
  let [x, y, bottom] = [0, 0, 0];
  return tiles.map(({ width, height }) => {
    if (x > 0 && x + width > room) [x, y] = [0, bottom + GAP.y];
    const place = { x, y };
    x += width + GAP.x;
    bottom = Math.max(bottom, y + height);
    return place;
  });
}

/** Top to bottom, in the shortest columns that fit `room`. The tiles are all of one height. */
function inColumns(tiles: readonly Tile[], room: number): Position[] {
  const totalWidth = tiles.reduce((total, { width }) => total + width, 0);
  for (let depth = Math.max(1, Math.floor(totalWidth / room)); ; depth = Math.ceil(depth * 1.05)) {
    let [x, right] = [0, -GAP.x];
    const places = tiles.map(({ width, height }, index) => {
      if (index % depth === 0) x = right + GAP.x;
      right = Math.max(right, x + width);
      return { x, y: (index % depth) * (height + GAP.y) };
    });
    if (right <= room || depth >= tiles.length) return places;
  }
}

/** The title, and under it the entries. Returns also where it ends. */
export function drawLegend(
  { title, entries }: Legend,
  start: Position,
  room: number,
  palette: Palette,
): { markup: string[]; end: Position } {
  const tiles = entries.map((entry) => tileOf(entry, palette));
  const places = (entries.every(({ kind }) => kind === "text") ? inColumns : inLines)(tiles, room);
  const heading = { size: TITLE_SIZE, colour: palette.ink, anchor: "start" } as const;
  const markup = [lettering({ x: start.x, y: start.y + TITLE_SIZE / 2 }, title, heading)];
  const top = start.y + TITLE_SIZE + GAP.y;
  const end = { x: start.x + textWidth(title, TITLE_SIZE), y: top };
  for (const [index, tile] of tiles.entries()) {
    const [x, y] = [start.x + places[index].x, top + places[index].y];
    const scaling = tile.scale === 1 ? "" : ` scale(${tile.scale})`;
    markup.push(element("g", { transform: `translate(${rounded(x)} ${rounded(y)})${scaling}` }, tile.markup));
    end.x = Math.max(end.x, x + tile.width);
    end.y = Math.max(end.y, y + tile.height);
  }
  return { markup, end };
}
