import type { Scene, SceneItem } from "@gp/genre/rules";
import { type Cell, cells, corners, type Edge, edgeStart, pointOf, runsDown, type Size } from "@gp/grid";
import {
  filledCells,
  holesOf,
  itemsOf,
  presentCells,
  type Segment,
  segmentOf,
  sidesOf,
  splitCells,
  wallsOf,
} from "../layout.js";
import type { Palette } from "./palette.js";
import { block, centreOf, circle, path, SVG_PITCH, square, stroke, trace } from "./shapes.js";

const BOX_SIDE = 25;
const THICK = 3;

/** One path for all the cells, so that no seam shows between them. */
export function fillCells(size: Size, cells: readonly Cell[], colour: string): string {
  const steps = cells.map((cell) => {
    const { row, column } = pointOf(size, cell);
    return `M${column * SVG_PITCH} ${row * SVG_PITCH}h${SVG_PITCH}v${SVG_PITCH}h-${SVG_PITCH}z`;
  });
  return path(steps.join(""), { fill: colour });
}

export function drawFills(scene: Scene, palette: Palette): string[] {
  const items = itemsOf(scene);
  const blocked = filledCells(items, "blocked");
  const crosses = blocked.map((cell) => {
    const { x, y } = centreOf(pointOf(scene, cell));
    return `M${x - 20} ${y - 20}l40 40m0-40l-40 40`;
  });
  return [
    fillCells(scene, holesOf(scene), palette.faint),
    fillCells(scene, filledCells(items, "shaded"), palette.shaded),
    fillCells(scene, [...blocked, ...splitCells(items)], palette.tint),
    path(crosses.join(""), stroke(palette.ink, 1.2)),
  ];
}

const drawThick = (segments: readonly Segment[], colour: string, width = THICK): string =>
  path(trace(segments), { ...stroke(colour, width), "stroke-linecap": "square" });

/** The grid lines and the frame. */
export function drawGrid(scene: Scene, { ink, faint }: Palette): string[] {
  const present = presentCells(scene);
  if (scene.gridLines === "boxes") {
    return [...present].map((cell) => square(centreOf(pointOf(scene, cell)), BOX_SIDE, stroke(ink, 1.4)));
  }
  if (scene.hasCornerDots) {
    return cells(corners(scene))
      .map((corner) => pointOf(corners(scene), corner))
      .map(({ row, column }) => circle({ x: column * SVG_PITCH, y: row * SVG_PITCH }, 2.5, { fill: ink }));
  }
  const { inner, outer } = sidesOf(scene, present);
  const dashes = scene.gridLines === "dotted" ? { "stroke-dasharray": "2 3", "stroke-dashoffset": 1 } : {};
  const thin = [...(scene.gridLines === "none" ? [] : inner), ...(scene.hasThinFrame ? outer : [])];
  return [path(trace(thin), { ...stroke(faint, 1), ...dashes }), scene.hasThinFrame ? "" : drawThick(outer, ink)];
}

export const drawWalls = (size: Size, items: readonly SceneItem[], colour: string): string =>
  drawThick(
    items.flatMap((item) => wallsOf(size, item)),
    colour,
  );

export function drawCapsules(size: Size, items: readonly SceneItem[], colour: string, { tint }: Palette): string[] {
  const inset = 4;
  const style = { rx: SVG_PITCH / 2 - inset, fill: tint, ...stroke(colour, 2.2) };
  return items.flatMap((item) =>
    item.kind === "outline" && item.form === "capsule" ? block(pointOf(size, item.cell), item.size, inset, style) : [],
  );
}

/** Lines from centre to centre along some edges. */
export function drawAlong(size: Size, edges: readonly Edge[], colour: string, width: number): string {
  const segments = edges.map((edge): Segment => {
    const { row, column } = pointOf(size, edgeStart(edge));
    return { row: row + 0.5, column: column + 0.5, runs: runsDown(edge) ? "down" : "across" };
  });
  return path(trace(segments), { ...stroke(colour, width), "stroke-linecap": "round" });
}

const DOUBLE_LINE = { gap: 3.5, width: 2.5 };

export function drawLines(items: readonly SceneItem[], colour: string, width: number): string[] {
  return items.flatMap((item) => {
    if (item.kind !== "line") return [];
    const [from, to] = [centreOf(item.from), centreOf(item.to)];
    const shifted = (by: number): string =>
      from.y === to.y ? `M${from.x} ${from.y + by}H${to.x}` : `M${from.x + by} ${from.y}V${to.y}`;
    return item.isDouble
      ? path(shifted(-DOUBLE_LINE.gap) + shifted(DOUBLE_LINE.gap), stroke(colour, DOUBLE_LINE.width))
      : path(shifted(0), { ...stroke(colour, width), "stroke-linecap": "round" });
  });
}

/** Lines that cut some edges. */
export const drawAcross = (size: Size, edges: readonly Edge[], colour: string, width: number): string =>
  drawThick(
    edges.map((edge) => segmentOf(size, edge)),
    colour,
    width,
  );
