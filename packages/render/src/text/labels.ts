import type { Scene, SceneItem, SceneSymbol } from "@gp/genre/rules";
import { type Point, pointOf } from "@gp/grid";
import { widthOf } from "../characters.js";
import { visibleSolution } from "../layout.js";
import type { Tone } from "./canvas.js";

const GLYPHS: Record<SceneSymbol, string> = {
  "white-circle": "○",
  "black-circle": "●",
  "white-square": "□",
  triangle: "△",
  star: "★",
  cross: "×",
  dot: "•",
  plus: "+",
  minus: "−",
  waves: "≈",
  coin: "○",
  ham: "●",
  bread: "□",
  centre: "○",
  "ship-single": "●",
  "ship-middle": "■",
  "ship-piece": "◆",
  "ship-left": "◄",
  "ship-right": "►",
  "ship-top": "▲",
  "ship-bottom": "▼",
};

/** Whatever is written at one point. */
export interface Label {
  readonly at: Point;
  readonly text: string;
  readonly tone: Tone;
  /** Beside the centre, so that a loop or a symbol has room. */
  readonly isAside?: boolean;
}

export function spellSymbol(symbol: SceneSymbol, label?: string): string {
  if (label === undefined) return GLYPHS[symbol];
  if (symbol === "coin") return label;
  return symbol === "centre" ? `(${label})` : `${GLYPHS[symbol]}${label}`;
}

function spell(scene: Scene, item: SceneItem): Omit<Label, "tone">[] {
  if (item.kind === "text") return [{ at: item.at, text: item.text, isAside: item.inCorner }];
  if (item.kind === "pips" && item.count > 0) return [{ at: pointOf(scene, item.cell), text: `${item.count}` }];
  if (item.kind === "symbol") {
    const { at, symbol, label } = item;
    if (label === undefined || symbol === "coin" || symbol === "centre")
      return [{ at, text: spellSymbol(symbol, label) }];
    return [
      { at, text: GLYPHS[symbol] },
      { at, text: label, isAside: true },
    ];
  }
  if (item.kind !== "cluster") return [];
  const isTight = item.texts.length > 2 && item.texts.every((text) => widthOf(text) === 1);
  return [{ at: pointOf(scene, item.cell), text: item.texts.join(isTight ? "" : ",") }];
}

export function labelsOf(scene: Scene): Label[] {
  const labelAll = (items: readonly SceneItem[], tone: Tone): Label[] =>
    items.flatMap((item) => spell(scene, item)).map((label) => ({ ...label, tone }));
  return [...labelAll(scene.items, "given"), ...labelAll(visibleSolution(scene), "solution")];
}
