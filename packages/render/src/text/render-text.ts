import { lastDigit, type Scene } from "@gp/genre/rules";
import { pointOf, runsDown } from "@gp/grid";
import { widthOf } from "../characters.js";
import { itemsOf, keyOf, midpointOf, pointsOf, withoutKey } from "../layout.js";
import type { Overlay } from "../overlay.js";
import { Board } from "./board.js";
import type { Paint } from "./canvas.js";
import { drawFills, drawFusions } from "./fills.js";
import { type Label, labelsOf } from "./labels.js";
import { printLegend } from "./legend.js";
import { drawLinks, drawWalls } from "./lines.js";
import { drawOverlay } from "./overlays.js";

export interface TextOptions {
  readonly overlays?: readonly Overlay[] | undefined;
  /** Colours a stretch of text, and must not change its width. The picture is legible without. */
  readonly paint?: Paint | undefined;
  /** Numbers the rows and columns, in place of the marks for the key. */
  readonly coordinates?: boolean | undefined;
}

const LEAST_LEGEND_WIDTH = 60;

/** How many characters the cells need on each side of their centres, for every label and its brackets. */
function reachFor(scene: Scene, labels: readonly Label[], overlays: readonly Overlay[]): number {
  const marked = [{ cells: scene.answerCells }, ...overlays];
  const bracketed = new Set(marked.flatMap((overlay) => pointsOf(scene, overlay)).map(keyOf));
  return labels.reduce((reach, { at, text, isAside }) => {
    const own = isAside ? widthOf(text) : Math.floor(widthOf(text) / 2);
    return Math.max(reach, own + (bracketed.has(keyOf(at)) ? 1 : 0));
  }, 1);
}

function drawNotes(board: Board): void {
  for (const item of itemsOf(board.scene)) {
    if (item.kind === "no-link") board.write(midpointOf(board.scene, item.edge), "×", "faint");
    if (item.kind === "no-border")
      board.write(midpointOf(board.scene, item.edge), runsDown(item.edge) ? "╎" : "╌", "faint");
  }
}

function drawLabels(board: Board, labels: readonly Label[]): void {
  for (const { at, text, tone, isAside } of labels) {
    const { x, y } = board.spotOf(at);
    const isLinked = (side: number): boolean => board.canvas.at(x + side, y) === "━";
    if (isAside) board.canvas.write(isLinked(-1) && !isLinked(1) ? x + 1 : x - widthOf(text), y, text, tone);
    else board.write(at, text, tone);
  }
}

/** The arrows and column numbers, beyond everything else. */
function drawKeyMargins(board: Board): void {
  const { scene, canvas } = board;
  const { left, top } = canvas;
  for (const row of scene.answerRows) canvas.write(left - 2, board.spotOf({ row, column: 0 }).y, "→", "faint");
  if (!scene.numbersColumns) return;
  for (let column = 0; column < scene.columns; column++) {
    canvas.write(board.spotOf({ row: 0, column }).x, top - 2, lastDigit(column + 1), "faint");
  }
  // With no colour, only a gap tells these numbers from clues.
  if (top < 0) canvas.write(0, top - 1, "", "faint");
}

function drawCoordinates(board: Board): void {
  const { scene, canvas } = board;
  const { left, top } = canvas;
  for (let row = 0; row < scene.rows; row++) {
    const name = `r${row + 1}`;
    canvas.write(left - 1 - name.length, board.spotOf({ row, column: 0 }).y, name, "faint");
  }
  for (let column = 0; column < scene.columns; column++)
    canvas.write(board.spotOf({ row: 0, column }).x - 1, top - 1, `c${column + 1}`, "faint");
}

/** The picture for a terminal, with no title and no final line break. */
export function renderText(
  given: Scene,
  { overlays = [], paint = (text) => text, coordinates }: TextOptions = {},
): string {
  const scene = coordinates ? withoutKey(given) : given;
  const labels = labelsOf(scene);
  const board = new Board(scene, reachFor(scene, labels, overlays));
  drawWalls(board);
  drawFills(board);
  drawFusions(board);
  drawNotes(board);
  drawLinks(board);
  for (const cell of scene.answerCells) board.bracket(pointOf(scene, cell), "()", "faint");
  drawLabels(board, labels);
  for (const overlay of overlays) drawOverlay(board, overlay);
  (coordinates ? drawCoordinates : drawKeyMargins)(board);
  const width = Math.max(LEAST_LEGEND_WIDTH, board.canvas.right - board.canvas.left);
  return [...board.canvas.print(paint), ...(scene.legend ? printLegend(scene.legend, width, paint) : [])].join("\n");
}
