import { type Scene, type SceneItem, shapeOfSymbol } from "@gp/genre/rules";
import { cellAt, type Direction, edgeEnds, isVertical, type Point, pointOf, runsDown } from "@gp/grid";
import { itemsOf, midpointOf } from "../layout.js";
import type { Palette } from "./palette.js";
import { centreOf, circle, figure, lettering, type Position, SVG_PITCH, stroke } from "./shapes.js";
import { drawSymbol } from "./symbols.js";

type Offsets = readonly (readonly [x: number, y: number])[];

/** By the number of texts. */
// biome-ignore format: a table
const CLUSTERS: readonly { size: number; offsets: Offsets }[] = [
  { size: 24, offsets: [[0, 0]] },
  { size: 18, offsets: [[-8, -7], [8, 7]] },
  { size: 16, offsets: [[-10, -8], [10, -8], [0, 9]] },
  { size: 15, offsets: [[0, -11], [-11, 0], [11, 0], [0, 11]] },
];

/** As on a die, by the number of pips. */
// biome-ignore format: a table
const PIPS: readonly Offsets[] = [
  [],
  [[0, 0]],
  [[-6, -6], [6, 6]],
  [[-7, -7], [0, 0], [7, 7]],
  [[-6, -6], [6, -6], [-6, 6], [6, 6]],
  [[-7, -7], [7, -7], [0, 0], [-7, 7], [7, 7]],
  [[-6, -8], [6, -8], [-6, 0], [6, 0], [-6, 8], [6, 8]],
];

const IN_CELL = { size: 24, room: 33 };
const OUTSIDE = { size: 21, room: 30 };
const IN_BOX = { size: 15, room: 21 };
const BESIDE_BOX = { size: 14, room: 28 };

const moved = (from: Position, [x, y]: Offsets[number]): Position => ({ x: from.x + x, y: from.y + y });

const ARROWS: Record<Direction, string> = {
  up: "m12 12v-24m-4 6l4-6l4 6",
  down: "m12-12v24m-4-6l4 6l4-6",
  left: "m12-12h-24m6-4l-6 4l6 4",
  right: "m-12-12h24m-6-4l6 4l-6 4",
};

function drawPointing(at: Position, text: string, arrow: Direction, colour: string): string {
  const aside = moved(at, isVertical(arrow) ? [-5, 0] : [0, 5]);
  return figure(at, ARROWS[arrow], stroke(colour, 1.6)) + lettering(aside, text, { size: 21, room: 23, colour });
}

function drawSplit(at: Position, { lower, upper }: Extract<SceneItem, { kind: "split" }>, { ink }: Palette): string {
  if (lower === undefined && upper === undefined) return "";
  const half = (text: string | undefined, offset: Offsets[number]): string =>
    text ? lettering(moved(at, offset), text, { size: 15, room: 17, colour: ink }) : "";
  return figure(at, "m-20-20l40 40", stroke(ink, 1)) + half(lower, [-8, 10]) + half(upper, [9, -8]);
}

/** Draws the items that stand at one point: texts, symbols, pips and a solver's notes. */
export function contentsDrawer(scene: Scene, palette: Palette): (item: SceneItem, colour: string) => string {
  const linked = new Set(itemsOf(scene).flatMap((item) => (item.kind === "link" ? edgeEnds(scene, item.edge) : [])));

  function drawText(at: Point, text: string, colour: string): string {
    const cell = Number.isInteger(at.row) && Number.isInteger(at.column) ? cellAt(scene, at.row, at.column) : undefined;
    const [inside, beside] = scene.gridLines === "boxes" ? [IN_BOX, BESIDE_BOX] : [IN_CELL, OUTSIDE];
    const style = { ...(cell === undefined ? beside : inside), colour };
    if (cell === undefined || !linked.has(cell)) return lettering(centreOf(at), text, style);
    // The loop would strike the text through.
    const clearing = circle(centreOf(at), 13, { fill: palette.paper });
    return clearing + lettering(centreOf(at), text, { ...style, room: 24 });
  }

  function drawCluster(at: Point, texts: readonly string[], colour: string): string {
    if (texts.length < 2 || texts.length > CLUSTERS.length) return drawText(at, texts.join(" "), colour);
    const { size, offsets } = CLUSTERS[texts.length - 1];
    return texts
      .map((text, index) => lettering(moved(centreOf(at), offsets[index]), text, { size, colour, room: size }))
      .join("");
  }

  function drawPips(at: Point, count: number, colour: string): string {
    if (count >= PIPS.length) return drawText(at, `${count}`, colour);
    return PIPS[count].map((offset) => circle(moved(centreOf(at), offset), 3.2, { fill: colour })).join("");
  }

  return (item, colour) => {
    switch (item.kind) {
      case "text": {
        if (item.arrow) return drawPointing(centreOf(item.at), item.text, item.arrow, colour);
        if (!item.inCorner) return drawText(item.at, item.text, colour);
        const corner = moved(centreOf(item.at), [3.5 - SVG_PITCH / 2, 9.5 - SVG_PITCH / 2]);
        return lettering(corner, item.text, { size: 14, room: 15, colour, anchor: "start" });
      }
      case "cluster":
        return drawCluster(pointOf(scene, item.cell), item.texts, colour);
      case "pips":
        return drawPips(pointOf(scene, item.cell), item.count, colour);
      case "symbol":
        return drawSymbol(centreOf(item.at), shapeOfSymbol(item), colour, palette, item.label);
      case "split":
        return drawSplit(centreOf(pointOf(scene, item.cell)), item, palette);
      case "no-link":
        return figure(centreOf(midpointOf(scene, item.edge)), "m-4-4l8 8m0-8l-8 8", stroke(colour, 1.5));
      case "no-border":
        return figure(
          centreOf(midpointOf(scene, item.edge)),
          runsDown(item.edge) ? "m0-7v14" : "m-7 0h14",
          stroke(colour, 1.5),
        );
      default:
        return "";
    }
  };
}
