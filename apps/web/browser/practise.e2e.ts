import { classicIds, genreIds, loadGenre } from "@gp/all";
import { describe, expect, test } from "vitest";
import { button, PHONE, shows, visit, visitPuzzle } from "./app.js";
import { at, enterSolution, finger, mouse } from "./hands.js";

const MASYU = "genre: masyu\ngrid:\n  B . .\n  . . W\n  . . .\nanswer-rows: 2\n";
const TAPA = "genre: tapa\ngrid:\n  . . . .\n  . . . .\n  . . . .\n  3 . . 3\n";
const SOLVED = /^Solved in \d+:\d\d/;

async function openExample(id, options) {
  const genre = await loadGenre(id);
  const { puzzle, solution } = genre.read(genre.definition.example);
  return { genre, puzzle, solution, page: await visitPuzzle("practise", genre.print(puzzle), options) };
}

const saved = (page) => page.evaluate(() => JSON.parse(localStorage["gp.practise"]));
const progress = async (page) =>
  (await saved(page)).text
    .split("progress:")[1]
    .trim()
    .replace(/ *\n */g, " / ")
    .replace(/ +/g, " ");
const expectProgress = (page, text) => expect.poll(() => progress(page)).toBe(text);

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

test.each([...genreIds, ...classicIds])("%s is solved with the mouse", async (id) => {
  const { page, genre, puzzle, solution } = await openExample(id);
  expect(await page.getByText(SOLVED).count()).toBe(0);
  await enterSolution(page, mouse(page), genre, puzzle, solution);
  await shows(page, SOLVED);
});

test.each(["battleships", "masyu", "spiral-galaxies", "coins", "overlapping-squares"])(
  "%s is solved by touch on a phone",
  async (id) => {
    const { page, genre, puzzle, solution } = await openExample(id, PHONE);
    await enterSolution(page, await finger(page), genre, puzzle, solution);
    await shows(page, SOLVED);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
  },
);

describe("the keyboard", () => {
  test("draws a loop", async () => {
    const page = await visitPuzzle("practise", MASYU);
    await page.getByLabel("Grid").focus();
    for (const way of ["Right", "Down", "Left", "Up"]) await press(page, `Shift+Arrow${way}`, `Shift+Arrow${way}`);
    await shows(page, SOLVED);
    await shows(page, "r1c1, line right, line down, clue B");
  });

  test("shades, carries a mark along and erases, but leaves clues alone", async () => {
    const page = await visitPuzzle("practise", TAPA);
    await page.getByLabel("Grid").focus();
    await press(page, "Space", "Shift+ArrowDown", "Shift+ArrowDown", "Shift+ArrowDown", "ArrowRight", ".");
    await press(page, "ArrowUp", "ArrowUp", "ArrowLeft", "Delete");
    await expectProgress(page, "# ? ? ? / ? ? ? ? / # ? ? ? / ? . ? ?");
  });

  test("types numbers of two digits, and draws borders", async () => {
    const page = await visitPuzzle("practise", "genre: fillomino\nrows: 2\ncolumns: 7");
    await page.getByLabel("Grid").focus();
    await press(page, "1", "2", "ArrowRight", "3", "4", "Shift+ArrowDown");
    await expectProgress(page, "12 4-D ? ? ? ? ? / ? ? ? ? ? ? ?");
  });

  test("spells words in any script, through an input method too", async () => {
    const page = await visitPuzzle(
      "practise",
      "genre: crisscross\nwords: ёжик 日本к\ngrid:\n  # # # .\n  # # # .\n  . . . .",
    );
    await mouse(page)(at(3, 1));
    await page.keyboard.type("ёжик");
    await mouse(page)(at(1, 4));
    const session = await page.context().newCDPSession(page);
    await session.send("Input.imeSetComposition", { text: "にほん", selectionStart: 3, selectionEnd: 3 });
    await session.send("Input.insertText", { text: "日本" });
    await shows(page, SOLVED);
  });
});

test("a pill is dragged out whole, and again to remove it", async () => {
  const page = await visitPuzzle("practise", "genre: pills\npills: 3 4\ngrid:\n  1 2 1\n  1 1 1\n  0 0 0");
  await mouse(page)(at(1, 3), at(1, 1));
  await mouse(page)(at(1, 2), at(3, 2), at(3, 3));
  await expectProgress(page, "4 4 4 / ? ? ? / ? ? ?");
  await mouse(page)(at(1, 1), at(1, 3));
  await expectProgress(page, "? ? ? / ? ? ? / ? ? ?");
});

test("a drag is one step to undo and redo", async () => {
  const page = await visitPuzzle("practise", TAPA);
  await mouse(page)(at(1, 1), at(1, 4));
  await mouse(page, "right")(at(2, 1), at(2, 2));
  await expectProgress(page, "# # # # / . . ? ? / ? ? ? ? / ? ? ? ?");
  await button(page, "Undo").click();
  await expectProgress(page, "# # # # / ? ? ? ? / ? ? ? ? / ? ? ? ?");
  await press(page, "Control+z");
  await expectProgress(page, "? ? ? ? / ? ? ? ? / ? ? ? ? / ? ? ? ?");
  await press(page, "Control+y");
  await expectProgress(page, "# # # # / ? ? ? ? / ? ? ? ? / ? ? ? ?");
});

test("a broken rule is marked until it is mended, and what is missing only on request", async () => {
  const page = await visitPuzzle("practise", TAPA);
  const rings = page.locator('.board rect[stroke*="#c81e1e"]');
  await mouse(page)(at(1, 1), at(1, 2), at(2, 2), at(2, 1));
  await shows(page, "The 2×2 square at r1c1 is all shaded.");
  expect(await rings.count()).toBe(4);
  await mouse(page)(at(1, 1));
  await expect.poll(() => rings.count()).toBe(0);
  await button(page, "Check").click();
  await shows(page, "The clue 3 at r4c1 has no shaded cell around it.");
});

test("hints name a mistake, and lead to the solution one at a time", async () => {
  const page = await visitPuzzle("practise", MASYU);
  await mouse(page)(at(2, 2), at(2, 3));
  await button(page, "Hint").click();
  await shows(page, "It is wrong that the loop runs between r2c2 and r2c3.");
  await button(page, "Undo").click();
  let hints = 0;
  for (; !(await page.getByText(SOLVED).isVisible()); hints++) {
    await button(page, "Hint").click();
    await button(page, "Apply hint").click();
    await button(page, "Apply hint").waitFor({ state: "detached" });
  }
  expect(hints).toBeGreaterThan(1);
});

test("the key is marked, and the right one stops the clock", async () => {
  const page = await visitPuzzle("practise", MASYU);
  await page.clock.install();
  await page.reload();
  await page.getByLabel("Answer key").fill("LIL");
  await button(page, "Submit").click();
  await shows(page, /^The key is wrong: this is row 1, not row 2/);
  await page.clock.runFor(61_000);
  await shows(page, /^1:\d\d$/);
  await page.getByLabel("Answer key").fill("ixi");
  await button(page, "Submit").click();
  await shows(page, "The key is right.");
  await page.clock.runFor(120_000);
  expect(await page.getByRole("timer").textContent()).toMatch(/^1:/);
});

test("marks, time and key survive a reload", async () => {
  const page = await visitPuzzle("practise", MASYU);
  await mouse(page)(at(1, 1), at(1, 3), at(3, 3));
  await page.getByLabel("Answer key").fill("IX");
  await expect.poll(async () => (await saved(page)).seconds).toBeGreaterThan(0);
  await page.reload();
  expect(await page.getByRole("timer").textContent()).not.toBe("0:00");
  expect(await page.getByLabel("Answer key").inputValue()).toBe("IX");
  await mouse(page)(at(3, 3), at(3, 1), at(1, 1));
  await shows(page, SOLVED);
});

test("another puzzle offers the way back to unfinished work", async () => {
  const page = await visitPuzzle("practise", TAPA);
  await mouse(page)(at(1, 1));
  await button(page, "Open").click();
  await page.getByLabel("or a puzzle's text").fill(MASYU);
  await page.getByRole("dialog").getByRole("button", { name: "Open", exact: true }).click();
  await page.getByRole("heading", { name: "Masyu" }).waitFor();
  await button(page, "Go back").click();
  await expectProgress(page, "# ? ? ? / ? ? ? ? / ? ? ? ? / ? ? ? ?");
});

test("generating can be refused, cancelled and done", async () => {
  const page = await visit();
  async function generate(genre, side) {
    await page.getByLabel("Genre").selectOption(genre);
    for (const label of ["Rows", "Columns"]) await page.getByLabel(label).fill(`${side}`);
    await button(page, "Generate").click();
  }
  await generate("tapa-shape-division", 5);
  await shows(page, /^No puzzle: cannot generate any 5×5/);
  await generate("masyu", 150);
  await button(page, "Cancel").click();
  await expect.poll(() => page.workers().length).toBe(0);

  await generate("tapa", 5);
  await page.locator(".grid").waitFor();
  const genre = await loadGenre("tapa");
  const puzzle = genre.parse((await saved(page)).text);
  const { status, solution } = genre.solve(puzzle);
  expect([status, puzzle.rows]).toEqual(["unique", 5]);
  await enterSolution(page, mouse(page), genre, puzzle, solution);
  await shows(page, SOLVED);
});
