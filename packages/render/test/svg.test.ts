import { expect, test } from "vitest";
import { DARK_PALETTE, LIGHT_PALETTE, renderSvg, SVG_PITCH } from "../src/index.js";
import { fills, onEdges, scene, symbol, text } from "./scenes.js";

const attribute = (svg, name) => svg.match(new RegExp(` ${name}="(.*?)"`))[1];
const viewBox = (svg) => attribute(svg, "viewBox").split(" ").map(Number);

const ITEMS = [
  ...fills("shaded", 4),
  ...fills("blocked", 4),
  text(1, 1, "7"),
  text(1, 1, "7", { inCorner: true }),
  symbol(1, 1, "star"),
  symbol(1, 1, "coin", "5"),
  { kind: "cluster", cell: 4, texts: ["1", "2"] },
  { kind: "pips", cell: 4, count: 3 },
  { kind: "pips", cell: 4, count: 12 },
  ...["border", "link", "no-link", "no-border"].flatMap((kind) => onEdges(kind, 8)),
  ...["box", "capsule"].map((form) => ({ kind: "outline", form, cell: 3, size: { rows: 1, columns: 3 } })),
];

test("every kind of item has a picture of its own", () => {
  const pictures = [[], ...ITEMS.map((item) => [item])].map((solution) => renderSvg(scene(3, 3, { solution })));
  expect(new Set(pictures).size).toBe(ITEMS.length + 1);
  expect(pictures.join()).not.toMatch(/NaN|undefined|opacity|rgba|url\(|href/);
});

test("a cell is in the same place whatever surrounds the grid, and at any size", () => {
  const items = [symbol(1, 2, "dot"), text(-2, 0, "1"), text(0, -1, "2")];
  const svg = renderSvg(scene(2, 3, { items, answerRows: [0], numbersColumns: true }), { cellSize: 20 });
  expect(svg).toContain(`<circle cx="${2.5 * SVG_PITCH}" cy="${1.5 * SVG_PITCH}"`);
  const [left, top, width] = viewBox(svg);
  expect(left).toBeLessThan(-SVG_PITCH);
  expect(top).toBeLessThan(-2 * SVG_PITCH);
  expect(Number(attribute(svg, "width"))).toBe(width / 2);
});

test("with a margin, a new outside clue does not move the picture", () => {
  const withClue = renderSvg(scene(2, 2, { items: [text(-1, 0, "1")] }), { margin: 1 });
  expect(viewBox(withClue)).toEqual(viewBox(renderSvg(scene(2, 2), { margin: 1 })));
});

test("a long legend wraps, and the picture grows to hold it", () => {
  const entries = Array.from({ length: 30 }, () => ({ kind: "text", text: "WORD" }));
  const svg = renderSvg(scene(8, 8, { legend: { title: "Words", entries } }));
  const [, top, width, height] = viewBox(svg);
  const tops = [...svg.matchAll(/translate\(\S+ (\S+)\)/g)].map((match) => Number(match[1]));
  expect(tops).toHaveLength(30);
  expect(width).toBe(viewBox(renderSvg(scene(8, 8)))[2]);
  expect(Math.max(...tops) + 20).toBeLessThan(top + height);
});

test("borders in a line are one stroke, and a gap stays a gap", () => {
  const svg = renderSvg(scene(2, 4, { items: onEdges("border", 7, 1, 3) }));
  expect(svg).toContain('d="M0 40H80M120 40H160"');
});

test("users' text stays text", () => {
  const typed = '<b a="1">&\x00\ud800\uffff';
  const legend = { title: typed, entries: [{ kind: "text", text: typed }] };
  const items = [text(0, 0, typed), symbol(0, 1, "centre", typed)];
  const svg = renderSvg(scene(1, 2, { title: typed, items, legend }), { palette: { hint: typed } });
  const shown = "&lt;b a=&quot;1&quot;&gt;&amp;\ufffd\ufffd\ufffd";
  expect(svg).toContain(`<title>${shown}</title>`);
  expect(svg.split(shown)).toHaveLength(6);
});

test("an overlay's wash lies under the clue that it marks", () => {
  const overlays = [{ tone: "fault", cells: [0] }];
  const svg = renderSvg(scene(1, 1, { items: [text(0, 0, "7")] }), { overlays, palette: { faultWash: "var(--wash)" } });
  expect(svg).toMatch(new RegExp(`var\\(--wash\\).*${LIGHT_PALETTE.fault}.*>7<`, "s"));
});

function luminance(colour) {
  const [red, green, blue] = colour
    .match(/\w\w/g)
    .map((hex) => ((Number.parseInt(hex, 16) / 255 + 0.055) / 1.055) ** 2.4);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

test.each([LIGHT_PALETTE, DARK_PALETTE])("text has a contrast of 4.5 on every ground", (palette) => {
  for (const ground of ["paper", "shaded", "tint", "faultWash", "differenceWash", "hintWash", "clueWash"]) {
    for (const figure of ["ink", "solution"]) {
      const pair = [ground, figure].map((name) => luminance(palette[name]) + 0.05);
      expect(Math.max(...pair) / Math.min(...pair), `${figure} on ${ground}`).toBeGreaterThan(4.5);
    }
  }
});

test.each(["white-circle", "white-square", "triangle"])("in the dark, a %s is white only as a clue", (name) => {
  const isWhite = (parts) => renderSvg(scene(2, 2, parts), { palette: DARK_PALETTE }).includes('fill="#ffffff"');
  expect(isWhite({ items: [symbol(1, 1, name)] })).toBe(true);
  expect(isWhite({ solution: [symbol(1, 1, name)] })).toBe(false);
});
