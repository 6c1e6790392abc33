import { itemsOf, midpointOf, pointsOf } from "../layout.js";
import type { Overlay, OverlayTone } from "../overlay.js";
import type { Board } from "./board.js";

/** Each tone has its own signs, so that it needs no colour. */
const BRACKETS: Record<OverlayTone, string> = { fault: "!!", difference: "{}", hint: "><", clue: "[]" };
const ON_BARE_EDGE: Record<OverlayTone, string> = { fault: "!", difference: "?", hint: "*", clue: "#" };
const DOUBLED: Readonly<Record<string, string>> = { "─": "═", "━": "═", "│": "║", "┃": "║" };

export function drawOverlay(board: Board, overlay: Overlay): void {
  const { canvas, scene, reach } = board;
  const { tone } = overlay;
  const drawn = new Set(
    itemsOf(scene).flatMap((item) => (item.kind === "link" || item.kind === "border" ? item.edge : [])),
  );
  for (const edge of overlay.edges ?? []) {
    const { x, y } = board.spotOf(midpointOf(scene, edge));
    canvas.write(x, y, (drawn.has(edge) && DOUBLED[canvas.at(x, y)]) || ON_BARE_EDGE[tone], tone);
  }
  for (const point of pointsOf(scene, overlay)) {
    const { x, y } = board.spotOf(point);
    for (let offset = -reach; offset <= reach; offset++) canvas.retone(x + offset, y, tone);
    board.bracket(point, BRACKETS[tone], tone);
  }
}
