import type { Scene } from "@gp/genre/rules";
import { edgesWith, itemsOf, midpointOf, pointsOf } from "../layout.js";
import type { Overlay, OverlayTone } from "../overlay.js";
import type { Palette } from "./palette.js";
import { centreOf, SVG_PITCH, square, stroke } from "./shapes.js";
import { drawAcross, drawAlong, fillCells } from "./structure.js";

/** Each tone has a ring of its own form, which survives a print in grey. */
const RINGS: Record<OverlayTone, { rx: number; "stroke-dasharray"?: string }> = {
  fault: { rx: 0 },
  difference: { rx: 0, "stroke-dasharray": "5 3" },
  hint: { rx: 9 },
  clue: { rx: 9, "stroke-dasharray": "5 3" },
};

/** What goes beneath the puzzle. With no transparency, it would hide whatever it covered. */
export function drawWash(scene: Scene, { tone, cells = [], points = [] }: Overlay, palette: Palette): string[] {
  const fill = palette[`${tone}Wash`];
  const style = { fill, rx: RINGS[tone].rx };
  return [fillCells(scene, cells, fill), ...points.map((point) => square(centreOf(point), SVG_PITCH - 6, style))];
}

/** A line that is drawn takes the tone. Any other edge gets a small ring, which is neither link nor border. */
export function drawMarkedEdges(scene: Scene, { tone, edges = [] }: Overlay, palette: Palette): string[] {
  const [links, borders] = (["link", "border"] as const).map((kind) => new Set(edgesWith(itemsOf(scene), kind)));
  const style = { rx: RINGS[tone].rx, fill: palette[`${tone}Wash`], ...stroke(palette[tone], 2) };
  // Under a loop, a border is scenery.
  const isCut = (edge: number): boolean => borders.has(edge) && links.size === 0;
  return [
    drawAcross(scene, edges.filter(isCut), palette[tone], 5.5),
    drawAlong(
      scene,
      edges.filter((edge) => links.has(edge)),
      palette[tone],
      6.5,
    ),
    ...edges
      .filter((edge) => !links.has(edge) && !isCut(edge))
      .map((edge) => square(centreOf(midpointOf(scene, edge)), 11, style)),
  ];
}

export function drawRings(scene: Scene, overlay: Overlay, palette: Palette): string[] {
  const style = { ...RINGS[overlay.tone], ...stroke(palette[overlay.tone], 2) };
  return pointsOf(scene, overlay).map((point) => square(centreOf(point), SVG_PITCH - 6, style));
}
