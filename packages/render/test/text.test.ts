import { expect, test } from "vitest";
import { renderText } from "../src/index.js";
import { onEdges, scene, symbol, text } from "./scenes.js";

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
