import { expect, test } from "vitest";
import { renderText } from "../src/index.js";
import { fills, onEdges, scene, symbol, text } from "./scenes.js";

const lines = (...args) => renderText(...args).split("\n");

test("a loop passes through a border unbroken", () => {
  const items = [...onEdges("border", 0, 4), symbol(0, 0, "black-circle")];
  expect(lines(scene(2, 2, { items, solution: onEdges("link", 0, 1, 3, 4), answerRows: [1] }))).toEqual([
    "  ┌───┬───┐",
    "  │ ●━━━┓ │",
    "  │ ┃ │ ┃ │",
    "→ │ ┗━━━┛ │",
    "  └───┴───┘",
  ]);
});

test("wide characters keep the columns aligned", () => {
  expect(lines(scene(1, 3, { gridLines: "solid", items: [text(0, 0, "漢"), text(0, 1, "e\u0301")] }))).toEqual([
    "┏━━━┯━━━┯━━━┓",
    "┃漢 │ e\u0301 │   ┃",
    "┗━━━┷━━━┷━━━┛",
  ]);
});

test("control characters never reach the terminal", () => {
  const hostile = "\x1b[2J\x9b\r\u202e";
  const legend = { title: hostile, entries: [{ kind: "text", text: hostile }] };
  const picture = renderText(scene(1, 1, { items: [text(0, 0, hostile)], legend }));
  expect(picture.match(/\ufffd\[2J\ufffd{3}/g)).toHaveLength(3);
});

test("shading runs together, except across a border", () => {
  expect(lines(scene(2, 3, { items: onEdges("border", 2, 8), solution: fills("shaded", 0, 1, 2, 3) }))).toEqual([
    "┏━━━━━━━┳━━━┓",
    "┃███████┃███┃",
    "┃███·   ┃   ┃",
    "┃███    ┃   ┃",
    "┗━━━━━━━┻━━━┛",
  ]);
});

test("the frame goes round void cells", () => {
  expect(lines(scene(2, 2, { gridLines: "solid", items: fills("void", 1), answerCells: [3] }))).toEqual([
    "┏━━━┓",
    "┃   ┃",
    "┠───╄━━━┓",
    "┃   │( )┃",
    "┗━━━┷━━━┛",
  ]);
});

test("outside clues, column numbers, arrows and the legend each have their place", () => {
  const bent = [0, 1, 3].map((cell) => ({ row: cell >> 1, column: cell & 1 }));
  const legend = { title: "Fleet", entries: [bent, bent.slice(0, 1)].map((shape) => ({ kind: "ship", shape })) };
  const items = [text(-2, 0, "3"), text(-1, 0, "12"), text(0, -1, "103"), text(0, 2, "4"), text(1, 1, "5")];
  expect(lines(scene(1, 2, { items, legend, answerRows: [0], numbersColumns: true }))).toEqual([
    "       1   2",
    "",
    "       3",
    "      12",
    "     ┏━━━━━━━┓",
    "→ 103┃       ┃ 4",
    "     ┗━━━━━━━┛",
    "           5",
    "Fleet: ■■  ■",
    "        ■",
  ]);
});

test("each overlay can be told from the others with no colour, and hides no clue", () => {
  const overlays = [
    { tone: "fault", cells: [0] },
    { tone: "difference", cells: [1], edges: [0, 2] },
    { tone: "hint", cells: [2] },
    { tone: "clue", points: [{ row: 0, column: 3 }] },
  ];
  const items = [text(0, 0, "12"), text(0, 3, "7")];
  expect(lines(scene(1, 3, { items, solution: onEdges("border", 0) }), { overlays })[1]).toBe(
    "┃!12 !║{   }?>   <┃[ 7 ]",
  );
});

test("paint gets each stretch with its tone, and changes nothing else", () => {
  const drawn = scene(1, 3, {
    items: [text(0, 0, "1")],
    solution: [text(0, 0, "9"), text(0, 1, "2"), text(0, 2, "3")],
  });
  const overlays = [{ tone: "hint", cells: [2] }];
  const painted = renderText(drawn, { overlays, paint: (stretch, tone) => `(${tone}:${stretch})` });
  expect(painted.split("\n")[1]).toBe("(given:┃) (given:1)   (solution:2)  (hint:>3<)(given:┃)");
  expect(painted.replace(/\(\w+:(.*?)\)/g, "$1")).toBe(renderText(drawn, { overlays }));
});

test("boxes stand apart, with signs between them", () => {
  const items = [text(0, 0.5, "+"), text(0, 1.5, "="), text(0, 2, "17")];
  expect(lines(scene(1, 2, { gridLines: "boxes", items, solution: [text(0, 0, "9")] }))).toEqual([
    "  ┌───┐   ┌───┐",
    "  │ 9 │ + │   │ =  17",
    "  └───┘   └───┘",
  ]);
});

test("a ship is drawn whole, and tells the form of a given piece", () => {
  const solution = [symbol(0, 0, "ship-left"), symbol(0, 1, "ship-right")];
  expect(lines(scene(1, 3, { items: [symbol(0, 1, "ship-piece")], solution }))[1]).toBe("┃ ◄■■■►     ┃");
});

test("a number beside a loop takes the side that the loop leaves free", () => {
  const items = [text(0, 0, "1", { inCorner: true }), symbol(0, 1, "black-circle", "2")];
  expect(lines(scene(2, 2, { items, solution: onEdges("link", 0, 1, 3, 4) }))[1]).toBe("│1┏━━━●2│");
});

test("a hole in the grid is filled in, and a notch is not", () => {
  expect(lines(scene(3, 4, { gridLines: "solid", items: fills("void", 5, 7) }))[3]).toBe("┃   ┃▒▒▒┃   ┃");
});

test("a box shows where it runs along a thin frame", () => {
  const solution = [{ kind: "outline", form: "box", cell: 0, size: { rows: 1, columns: 1 } }];
  expect(lines(scene(1, 2, { hasThinFrame: true, solution }))).toEqual(["┏━━━┱───┐", "┃   ┃   │", "┗━━━┹───┘"]);
});
