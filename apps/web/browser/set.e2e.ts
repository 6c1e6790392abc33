import { loadGenre } from "@gp/all";
import { readLink, writePuzzLink } from "@gp/links";
import { renderSvg } from "@gp/render";
import { expect, test } from "vitest";
import { button, downloaded, PHONE, puzzleText, shows, visit, visitPuzzle } from "./app.js";
import { at, finger, mouse } from "./hands.js";

const MASYU = "genre: masyu\ngrid:\n  B . .\n  . . W\n  . . .\n";

const expectText = (page, part) => expect.poll(() => puzzleText(page)).toContain(part);
const confirmOpen = (page) => page.getByRole("dialog").getByRole("button", { name: "Open", exact: true }).click();

async function startEmpty(genre, side, options) {
  const page = await visit("#set", options);
  await page.getByLabel("Genre").selectOption(genre);
  for (const label of ["Rows", "Columns"]) await page.getByLabel(label).fill(`${side}`);
  await button(page, "Empty grid").click();
  await page.locator(".grid").waitFor();
  return page;
}

test("each click is judged: several, one, none", async () => {
  const page = await startEmpty("masyu", 3);
  const tap = mouse(page);
  await shows(page, "Several solutions");
  await tap(at(1, 1));
  await shows(page, "No solution meets the clue W at r1c1");
  expect(await page.locator('.board rect[stroke*="#c81e1e"]').count()).toBe(1);
  await tap(at(1, 1));
  await shows(page, "What is drawn is forced.");
  await button(page, "Make it unique").click();
  await shows(page, "One solution");
  await button(page, "Undo").click();
  await expectText(page, "B . .\n  . . .\n  . . .");
  await page.reload();
  await expectText(page, "B . .\n  . . .\n  . . .");
});

test("clues are typed inside and outside the grid", async () => {
  const page = await startEmpty("japanese-sums", 3);
  await mouse(page)(at(0, 2));
  await page.keyboard.type("1,12");
  await expectText(page, "top: . 1,12 .");
  for (const key of ["ArrowDown", "x", "ArrowLeft", "ArrowLeft", "4"]) await page.keyboard.press(key);
  await expectText(page, "left: 4 . .\ngrid:\n  . x .");
  await page.keyboard.press("Delete");
  await expect.poll(() => puzzleText(page)).not.toContain("left");
  await mouse(page)(at(1, 2), at(3, 2));
  await expectText(page, ". x .\n  . x .\n  . x .");
});

test("regions are drawn, through states that are no puzzle", async () => {
  const page = await startEmpty("magnets", 2);
  await mouse(page)(at(1, 1));
  await shows(page, "the plate at r1c1 has 1 cell");
  await mouse(page)(at(1, 1), at(1, 2));
  await mouse(page)(at(2, 1), at(2, 2));
  await expectText(page, "regions:\n  a a\n  b b");
  await button(page, "Clues").click();
  await mouse(page)(at(1, 1));
  await mouse(page)(at(-1, 2));
  await page.keyboard.type("1");
  await expectText(page, "top-plus: . 1");
  await shows(page, "One solution");
});

test("circles go on grid lines, and signs between cells, by touch", async () => {
  const galaxies = await startEmpty("spiral-galaxies", 2, PHONE);
  await (await finger(galaxies))(at(1.5, 1.5));
  await expectText(galaxies, "galaxies: r1.5c1.5");
  await shows(galaxies, "One solution");

  const square = await startEmpty("arithmetic-square", 2, PHONE);
  const tap = await finger(square);
  await tap(at(1, 1.5));
  await tap(at(1, 3));
  await expect.poll(() => square.evaluate(() => document.activeElement.ariaLabel)).toMatch(/^Entry/);
  await square.keyboard.type("2");
  await expect.poll(() => puzzleText(square)).toMatch(/\. +- +\. +> +2\n/);
});

test("an error in the text has its place, and the grid waits", async () => {
  const page = await visitPuzzle("set", MASYU);
  await page.getByLabel("Puzzle text").fill(MASYU.replace("W", "Q"));
  await shows(page, /^Line 4, column 7: found "Q"/);
  await mouse(page)(at(2, 2));
  await button(page, "Show me").click();
  await page.keyboard.type("W");
  await shows(page, "One solution");
  expect(await puzzleText(page)).toBe(MASYU);
});

test("a long search can be cancelled, and the next is answered", async () => {
  const page = await visitPuzzle("set", "genre: masyu\nrows: 100\ncolumns: 100");
  await button(page, "Cancel").click();
  await button(page, "Solve again").waitFor();
  await expect.poll(() => page.workers().length).toBe(0);
  await page.getByLabel("Puzzle text").fill(MASYU);
  await shows(page, "One solution");
});

test("a link, and one puzzle of a file, are opened", async () => {
  const masyu = await loadGenre("masyu");
  const page = await visit("#set");
  await button(page, "Open").click();
  await page.getByLabel("Penpa+ link").fill("https://puzz.link/p?masyu/3/3/z!z");
  await confirmOpen(page);
  await expect.poll(() => page.getByRole("dialog").getByRole("alert").textContent()).not.toBe("");
  await page.getByLabel("Penpa+ link").fill(writePuzzLink(masyu, masyu.parse(MASYU)));
  await confirmOpen(page);
  await expectText(page, MASYU);

  await button(page, "Open").click();
  const buffer = Buffer.from(`${MASYU}---\ngenre: tapa\ngrid:\n  3 .\n  . .\n`);
  await page.getByLabel("Or a file").setInputFiles({ name: "round.gp", mimeType: "text/plain", buffer });
  await button(page, "2. tapa").click();
  await page.getByRole("heading", { name: "Tapa" }).waitFor();
});

test("every export holds the puzzle", async () => {
  const masyu = await loadGenre("masyu");
  const puzzle = masyu.parse(MASYU);
  const page = await visitPuzzle("set", MASYU);
  await shows(page, "One solution");
  await button(page, "Share").click();
  expect(await downloaded(page, "Save .gp")).toEqual({ name: "masyu.gp", text: MASYU });
  expect(await downloaded(page, "Save SVG")).toEqual({ name: "masyu.svg", text: renderSvg(masyu.draw(puzzle)) });
  expect((await downloaded(page, "Save solution as SVG")).text).toBe(
    renderSvg(masyu.draw(puzzle, masyu.solve(puzzle).solution)),
  );
  for (const label of ["puzz.link", "Penpa+"]) {
    await expect.poll(() => page.getByLabel(label).inputValue()).toMatch(/^https:/);
    const { text } = await readLink(await page.getByLabel(label).inputValue(), { loadGenre });
    expect(masyu.parse(text).grid).toEqual(puzzle.grid);
  }
});
