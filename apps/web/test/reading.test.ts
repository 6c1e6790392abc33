import { loadGenre } from "@gp/all";
import { writeJson } from "@gp/genre";
import { writePuzzLink } from "@gp/links";
import { expect, test } from "vitest";
import { load, roundIn, textOfFile } from "../src/reading.js";

const MASYU = "genre: masyu\ngrid:\n  B . .\n  . . W\n  . . .\n";
const puzzlesIn = async (...input) => (await roundIn(...input)).puzzles;

test("a list of links and JSON lines is a round", async () => {
  const masyu = await loadGenre("masyu");
  const sheet = masyu.read(MASYU);
  const source = `${writePuzzLink(masyu, sheet.puzzle)}\r\n\n${writeJson(masyu, sheet)}\n`;
  expect((await puzzlesIn(source, { fields: "" })).map(({ text }) => text)).toEqual([MASYU, MASYU]);
});

test("a genre and fields are added to a text that lacks them", async () => {
  const [{ text }] = await puzzlesIn("top: 1 0\nleft: 0 1", { genre: "battleships", fields: "fleet: 1" });
  expect((await load(text)).puzzle).toMatchObject({ fleet: [1], top: [1, 0] });
  await expect(puzzlesIn(MASYU, { fields: "fleet" })).rejects.toThrow("each added field");
  await expect(puzzlesIn("// nothing", { fields: "" })).rejects.toThrow("no puzzle");
});

test("a file may be in UTF-16", async () => {
  expect(await textOfFile(new File([Buffer.from("\ufefftitle: é", "utf16le")], "sheet.txt"))).toBe("title: é");
});

test("a fault in a round has the puzzle's number and its line in the file", async () => {
  const [first, second] = await puzzlesIn(`${MASYU}---\n${MASYU.replace("W", "Q")}`, { fields: "" });
  expect(first.text).toBe(MASYU.trimEnd());
  expect(second.fault).toMatch(/^Puzzle 2\. Line 10, column 7: found "Q"/);
});
