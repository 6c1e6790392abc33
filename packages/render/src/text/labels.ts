import { type Emblem, type Scene, type SceneItem, type SymbolShape, shapeOfSymbol } from "@gp/genre/rules";
import { type Direction, type Point, pointOf } from "@gp/grid";
import { widthOf } from "../characters.js";
import { visibleSolution } from "../layout.js";
import type { Tone } from "./canvas.js";

/** Hollow and then solid, where a form has both. */
const SIGNS: Record<Exclude<SymbolShape["form"], "dome">, string> = {
  circle: "○●",
  square: "□■",
  triangle: "△▲",
  diamond: "◇◆",
  star: "☆★",
  cross: "×",
  plus: "+",
  minus: "−",
  waves: "≈",
};
const DOMES: Record<Direction, string> = { left: "◄", right: "►", up: "▲", down: "▼" };
const ARROWS: Record<Direction, string> = { left: "←", right: "→", up: "↑", down: "↓" };

function signOf({ sign, form, fill, faces = "up", width = 1 }: SymbolShape): string {
  if (sign) return sign;
  if (form === "dome") return DOMES[faces];
  return width < 0.3 ? "•" : SIGNS[form].slice(fill === "white" || fill === "tint" ? 0 : -1)[0];
}

/** Whatever is written at one point. */
export interface Label {
  readonly at: Point;
  readonly text: string;
  readonly tone: Tone;
  /** Beside the centre, so that a loop or a symbol has room. */
  readonly isAside?: boolean;
}

/** A label as it stands for its symbol too, where the symbol is only a ground for it. */
function labelAlone({ fill, width = 1 }: SymbolShape, label: string): string | undefined {
  return fill === "tint" ? label : width <= 0.5 ? `(${label})` : undefined;
}

export function spellSymbol(emblem: Emblem): string {
  const { label } = emblem;
  const shape = shapeOfSymbol(emblem);
  return label === undefined ? signOf(shape) : (labelAlone(shape, label) ?? `${signOf(shape)}${label}`);
}

function spell(scene: Scene, item: SceneItem): Omit<Label, "tone">[] {
  if (item.kind === "text")
    return [{ at: item.at, text: item.text + (item.arrow ? ARROWS[item.arrow] : ""), isAside: item.inCorner }];
  if (item.kind === "pips" && item.count > 0) return [{ at: pointOf(scene, item.cell), text: `${item.count}` }];
  if (item.kind === "split" && (item.lower ?? item.upper) !== undefined)
    return [{ at: pointOf(scene, item.cell), text: `${item.lower ?? ""}\\${item.upper ?? ""}` }];
  if (item.kind === "symbol") {
    const { at, label } = item;
    const shape = shapeOfSymbol(item);
    if (label === undefined || labelAlone(shape, label)) return [{ at, text: spellSymbol(item) }];
    return [
      { at, text: signOf(shape) },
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
  const labels = [...labelAll(scene.items, "given"), ...labelAll(visibleSolution(scene), "solution")];
  // Two numbers in one cell would read as one.
  const keyOf = ({ at }: Label): string => `${at.row} ${at.column}`;
  const numbered = new Set(labels.filter(({ text, isAside }) => !isAside && /^\d/.test(text)).map(keyOf));
  return labels.map((label) =>
    label.isAside && numbered.has(keyOf(label)) ? { ...label, text: `${label.text}:` } : label,
  );
}
