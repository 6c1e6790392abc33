import type { Scene } from "@gp/genre/rules";
import { GREY_PALETTE } from "../svg/palette.js";
import { renderSvg } from "../svg/render-svg.js";

/** In millimetres: what A4 and Letter both have within their margins, less a little to spare. */
export const PAGE = { width: 186, height: 250 };
export const GUTTER = 6;

const PIXELS_PER_MILLIMETRE = 96 / 25.4;
const LINE_HEIGHT = 4.4;
const CHARACTER_WIDTH = 1.85;

/** A picture whose size is still to be chosen. Its `width` and `height` are in cells. */
export interface Figure {
  readonly width: number;
  readonly height: number;
  at(cell: number): string;
}

export function figureOf(scene: Scene): Figure {
  const at = (cell: number): string =>
    renderSvg(scene, { cellSize: cell * PIXELS_PER_MILLIMETRE, palette: GREY_PALETTE });
  const [width, height] = /width="([\d.]+)" height="([\d.]+)"/.exec(renderSvg(scene, { cellSize: 1 }))?.slice(1) ?? [];
  return { width: Number(width), height: Number(height), at };
}

/** The side of a cell with which a figure fits a space, and no more than is wanted. */
export const fitted = (figure: Figure, wanted: number, width: number, height: number): number =>
  Math.min(wanted, width / figure.width, height / figure.height);

/** No less than some paragraphs take, in a column of this width. */
export const heightOfText = (paragraphs: readonly string[], width: number): number =>
  paragraphs.reduce(
    (sum, text) => sum + 1.5 + LINE_HEIGHT * Math.ceil((CHARACTER_WIDTH * text.length) / (width - 5)),
    0,
  );

export const PAPER_STYLE = `
@page { margin: 12mm; @bottom-center { content: counter(page); font: 8pt Helvetica, Arial, sans-serif; } }
body { width: ${PAGE.width}mm; margin: 0 auto; font: 9.5pt/${LINE_HEIGHT}mm Helvetica, Arial, sans-serif; color: #000; background: #fff; overflow-wrap: anywhere; }
@media screen { body { padding: 10mm 4mm; } }
header { margin-bottom: 7mm; }
h1 { margin: 0; font-size: 22pt; line-height: 1.15; }
.kind { margin: 1mm 0 5mm; font-size: 13pt; line-height: 1.2; }
h2 { display: flex; justify-content: space-between; gap: 4mm; margin: 0 0 2mm; padding-bottom: 1mm; border-bottom: 0.35mm solid; font-size: 11.5pt; line-height: 5mm; break-after: avoid; }
h2 small { font: inherit; font-weight: normal; text-align: right; flex: none; max-width: 50%; }
p, ul, ol { margin: 0 0 1.5mm; }
ul { padding-left: 4.5mm; }
li { margin-bottom: 0.6mm; }
svg { display: block; }
figure { margin: 0; }
figcaption { font-size: 8pt; text-align: center; }
table { min-width: 86mm; margin: 4mm 0; border-collapse: collapse; }
th, td { padding: 0.5mm 2mm; text-align: left; }
thead th { border-bottom: 0.35mm solid; }
tr { break-inside: avoid; }
.total > * { border-top: 0.35mm solid; font-weight: bold; }
.figure { text-align: right; white-space: nowrap; }
.credit { font-style: italic; }
.row { display: flex; gap: ${GUTTER}mm; align-items: flex-start; }
.row > * { flex: 1 1 0; min-width: 0; }
.row > .picture { flex: none; }
.block { margin-bottom: ${GUTTER}mm; break-inside: avoid; }
.page { break-before: page; }
.blank { display: flex; gap: 2mm; margin: 3mm 0 0; }
.blank::after { content: ""; flex: 1; border-bottom: 0.2mm solid; }
.cover { padding-top: 14mm; }
.cover p { font-size: 11pt; line-height: 1.35; }
.cover .kind { font-size: 15pt; }
.cover .blank { max-width: 120mm; margin: 10mm 0; }
.cover table { font-size: 10.5pt; }
svg + p { margin-top: 1.5mm; }
.key { font-family: "Courier New", Courier, monospace; font-weight: bold; }
.steps { display: flex; flex-wrap: wrap; gap: 1mm 4mm; padding: 2mm 0; border-top: 0.2mm solid #888; break-inside: avoid; }
.steps h2 { flex-basis: 100%; margin: 0; border: 0; font-size: 9.5pt; }
.steps > ol { flex: 1 1 70mm; padding-left: 9mm; font-size: 8.5pt; line-height: 1.3; }
.steps svg { max-width: ${PAGE.width}mm; max-height: 110mm; }
`;
