import { loadGenre } from "@gp/all";
import { readLink, writePenpaLink, writePuzzLink } from "@gp/links";
import { renderSvg } from "@gp/render";
import { expect, test } from "vitest";
import { button, downloaded, openText, PHONE, press, puzzleText, shows, visit, visitPuzzle } from "./app.js";
import { at, finger, mouse } from "./hands.js";

const MASYU = "genre: masyu\ngrid:\n  B . .\n  . . W\n  . . .\n";

const expectText = (page, part) => expect.poll(() => puzzleText(page)).toContain(part);
const confirmOpen = (page) => page.getByRole("dialog").getByRole("button", { name: "Open", exact: true }).click();

async function startEmpty(genre, side, options) {
  const page = await visit("#set", options);
  await button(page, "Masyu").click();
  await page.getByRole("combobox", { name: "Genre" }).selectOption(genre);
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
  await shows(page, /white circle at r1c1/);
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
  await shows(page, /The plate at r1c1 has 1 cell/);
  await page.reload();
  await expect.poll(() => page.locator('.board rect[stroke*="#c81e1e"]').count()).toBe(1);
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
  await button(page, "2. Tapa").click();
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

test("size, title, lists and key rows have controls", async () => {
  const page = await visitPuzzle("set", "genre: japanese-sums\nnumbers: 1-3\ntop: 1 2\nleft: 3 .\n");
  for (const name of ["Add a row at the top", "Add a column at the right"]) await button(page, name).click();
  await page.getByLabel("Title").pressSequentially("A b");
  await page.getByLabel("Points").fill("12");
  await page.getByLabel("Numbers").fill("1-x");
  await page.getByRole("region", { name: "Details" }).getByText('found "1-x"').waitFor();
  await page.getByLabel("Numbers").fill("1 2 4");
  await button(page, "Key").click();
  await mouse(page)(at(3, 2));
  await expectText(page, "title: A b\npoints: 12\nnumbers: 1 2 4\ntop: 1 2 .\nleft: . 3 .\n");
  await expectText(page, "answer-rows: 3");
});

test("an entry is typed in parts and erased in parts, a word runs on, and a click beside the grid edits nothing", async () => {
  const tapa = await startEmpty("tapa", 3);
  await mouse(tapa)(at(2, 2));
  await tapa.keyboard.type("1 2 3");
  await expectText(tapa, "1,2,3");
  await press(tapa, "ArrowLeft", "ArrowRight", "Backspace");
  await expect.poll(() => puzzleText(tapa)).toMatch(/ 1,2 /);

  const words = await startEmpty("crisscross", 5);
  await mouse(words)(at(2, 1));
  await press(words, "Delete");
  await words.keyboard.type("HOUSE");
  await expectText(words, "H O U S E");

  const masyu = await visitPuzzle("set", `${MASYU}answer-rows: 2\n`);
  await mouse(masyu)(at(2, 0.2));
  await mouse(masyu)(at(0.3, 2));
  expect(await puzzleText(masyu)).toBe(`${MASYU}answer-rows: 2\n`);
});

test("empty places for outside clues are shown, and the verdict stays in view on a phone", async () => {
  const page = await startEmpty("battleships", 10, PHONE);
  expect(await page.locator('.board rect[stroke-dasharray="2 3"]').count()).toBe(20);
  const { y, height } = await page.getByRole("region", { name: "Verdict" }).boundingBox();
  expect(y + height).toBeLessThanOrEqual(PHONE.viewport.height + 1);
});

test("a pattern and a part of the solution are painted, and the draft is finished and graded", async () => {
  const page = await startEmpty("tapa", 5);
  await button(page, "Pattern").click();
  await mouse(page)(at(2, 2), at(2, 3));
  await button(page, "Solution").click();
  await mouse(page)(at(5, 1), at(5, 5));
  await button(page, "Finish the draft").click();
  await shows(page, /^It is \w+, with an effort of \d+/);
  const tapa = await loadGenre("tapa");
  const puzzle = tapa.parse(await puzzleText(page));
  expect([puzzle.grid[6], puzzle.grid[7]]).not.toContain(null);
  expect(tapa.solve(puzzle).solution.slice(20)).toEqual(new Array(5).fill(true));
  await button(page, "Clues").click();
  await button(page, "Order").click();
  await expect.poll(() => page.locator(".board rect[fill-opacity]").count()).toBe(25);
});

test("what a Penpa+ link lacks is asked for by the dialog's own controls", async () => {
  const masyu = await loadGenre("masyu");
  const page = await visit("#set");
  await openText(page, writePenpaLink({ ...masyu, id: "unheard-of", name: "Unheard Of" }, masyu.parse(MASYU)));
  await expect.poll(() => page.getByRole("dialog").getByRole("alert").textContent()).toContain("What it leaves unsaid");
  await page.getByLabel("Its genre").selectOption("masyu");
  await confirmOpen(page);
  await expectText(page, "B . .");
});
