import type { Scene, SceneItem } from "@gp/genre/rules";
import { pointOf } from "@gp/grid";
import { edgesWith, visibleSolution, withoutKey } from "../layout.js";
import { element, escaped } from "../markup.js";
import type { Overlay } from "../overlay.js";
import { type Annotations, drawAbove, drawBeneath } from "./annotations.js";
import { contentsDrawer } from "./contents.js";
import { boundsAround, drawMargins } from "./margins.js";
import { drawMarkedEdges, drawRings, drawWash } from "./overlays.js";
import { LIGHT_PALETTE, type Palette } from "./palette.js";
import { centreOf, circle, SVG_PITCH, stroke } from "./shapes.js";
import { drawAlong, drawCapsules, drawFills, drawGrid, drawLines, drawWalls, fillCells } from "./structure.js";

export interface SvgOptions extends Annotations {
  readonly overlays?: readonly Overlay[] | undefined;
  /** The side of a cell in pixels; 40 unless given. It sets `width` and `height`, and leaves the `viewBox` alone. */
  readonly cellSize?: number | undefined;
  /** Colours in place of those of `LIGHT_PALETTE`. */
  readonly palette?: Partial<Palette> | undefined;
  /** Keeps room for this many outside clues on every side, though none be there yet. */
  readonly margin?: number | undefined;
  /** Numbers the rows and columns, in place of the marks for the key, or `beside` them. */
  readonly coordinates?: boolean | "beside" | undefined;
}

const PADDING = 6;
const LOOP_WIDTH = 4;
/** Boxes leave room between them, so they need a wider pitch to come out as large as other cells. */
const BOXES_ZOOM = 1.6;

/** The puzzle and the solver's work, from the bottom layer up. */
function drawBoard(scene: Scene, overlays: readonly Overlay[], palette: Palette): string[] {
  const solution = visibleSolution(scene);
  const inBoth = (draw: (items: readonly SceneItem[], colour: string) => string | string[]): string[] =>
    [draw(solution, palette.solution), draw(scene.items, palette.ink)].flat();
  const drawContent = contentsDrawer(scene, palette);
  const isBare = (item: SceneItem): boolean => item.kind === "symbol" && item.symbol === "white-circle" && !item.label;
  const drawContents = (wanted: (item: SceneItem) => boolean): string[] =>
    inBoth((items, colour) => items.filter(wanted).map((item) => drawContent(item, colour)));
  return [
    fillCells(scene, scene.decoration ?? [], palette.tint),
    ...overlays.flatMap((overlay) => drawWash(scene, overlay, palette)),
    ...drawFills(scene, palette),
    ...drawGrid(scene, palette),
    ...inBoth((items, colour) => drawCapsules(scene, items, colour, palette)),
    ...inBoth((items, colour) => drawWalls(scene, items, colour)),
    ...scene.answerCells.map((cell) => circle(centreOf(pointOf(scene, cell)), 16.5, stroke(palette.faint, 1.2))),
    ...drawContents(isBare),
    ...inBoth((items, colour) => drawAlong(scene, edgesWith(items, "link"), colour, LOOP_WIDTH)),
    ...inBoth((items, colour) => drawLines(items, colour, LOOP_WIDTH)),
    ...overlays.flatMap((overlay) => drawMarkedEdges(scene, overlay, palette)),
    ...overlays.flatMap((overlay) => drawRings(scene, overlay, palette)),
    ...drawContents((item) => !isBare(item)),
  ];
}

/** A picture that stands alone as a file, or inside an HTML page. */
export function renderSvg(given: Scene, options: SvgOptions = {}): string {
  const { overlays = [], cellSize = SVG_PITCH, margin = 0, coordinates } = options;
  const scene = coordinates === true ? withoutKey(given) : given;
  const palette = { ...LIGHT_PALETTE, ...options.palette };
  const inner = boundsAround(scene, [
    { row: -margin, column: -margin },
    { row: scene.rows - 1 + margin, column: scene.columns - 1 + margin },
    ...overlays.flatMap(({ points = [] }) => points),
    ...(options.vacancies ?? []),
  ]);
  const { markup: margins, bounds } = drawMargins(scene, inner, palette, Boolean(coordinates));
  const [x, y] = [bounds.left - PADDING, bounds.top - PADDING];
  const [width, height] = [bounds.right + PADDING - x, bounds.bottom + PADDING - y].map(Math.ceil);
  const zoom = (cellSize / SVG_PITCH) * (scene.gridLines === "boxes" ? BOXES_ZOOM : 1);
  const attributes = {
    xmlns: "http://www.w3.org/2000/svg",
    viewBox: `${x} ${y} ${width} ${height}`,
    width: width * zoom,
    height: height * zoom,
    role: "img",
    fill: "none",
    "stroke-linejoin": "round",
    "font-family": "Helvetica, Arial, sans-serif",
    "text-anchor": "middle",
  };
  return `${element("svg", attributes, [
    element("title", {}, escaped(scene.title)),
    element("rect", { x, y, width, height, fill: palette.paper }),
    ...drawBeneath(options, palette),
    ...drawBoard(scene, overlays, palette),
    ...drawAbove(scene, options, palette),
    ...margins,
  ])}\n`;
}
