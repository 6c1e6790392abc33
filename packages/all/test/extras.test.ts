import { readJson, writeJson } from "@gp/genre";
import { masyu } from "@gp/masyu";
import { expect, test } from "vitest";

const GRID = "grid:\n  B . .\n  . . .\n";
const FULL = `genre: masyu\n${GRID}note: For show.\ndecoration:\n  # . .\n  . . #\nexample:\n  | genre: masyu\n  | grid:\n  |   . W .\n  |   . . .\n`;

test("a note, a decoration and an example survive both forms, and mean nothing to the solver", () => {
  const sheet = masyu.read(FULL);
  expect(sheet.puzzle).toMatchObject({ note: "For show.", decoration: [0, 5] });
  expect(masyu.print(sheet.puzzle)).toBe(FULL);
  expect(readJson(writeJson(masyu, sheet)).read(masyu).puzzle).toEqual(sheet.puzzle);
  expect(masyu.draw(sheet.puzzle).decoration).toEqual([0, 5]);
  expect(masyu.solve(sheet.puzzle)).toEqual(masyu.solve(masyu.parse(GRID)));
});

test.each(["Example", "Example: a small one", "Note: hard", "Notes"])("the first line %j is still a title", (title) =>
  expect(masyu.parse(`${title}\n${GRID}`).title).toBe(title),
);

test("a fault in an example has its place in the file", () => {
  expect(() => masyu.parse(`${GRID}example:\n  | grid:\n  | . Q`)).toThrow(
    expect.objectContaining({ line: 6, column: 7 }),
  );
});
