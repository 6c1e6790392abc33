import { classicIds, genreIds, loadGenre } from "@gp/all";
import { generate, hint } from "@gp/analysis";
import { describe, expect, test } from "vitest";
import { button, downloaded, expectProgress, PHONE, press, saved, shows, visit, visitPuzzle } from "./app.js";
import { at, enterSolution, finger, mouse } from "./hands.js";

const MASYU = "genre: masyu\ngrid:\n  B . .\n  . . W\n  . . .\nanswer-rows: 2\n";
const TAPA = "genre: tapa\ngrid:\n  . . . .\n  . . . .\n  . . . .\n  3 . . 3\n";
const SOLVED = /^Solved in \d+:\d\d/;

async function openExample(id, options) {
  const genre = await loadGenre(id);
  const { puzzle, solution } = genre.read(genre.definition.example);
  return { genre, puzzle, solution, page: await visitPuzzle("practise", genre.print(puzzle), options) };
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
    await shows(page, "r1c1, line right, line down, the black circle at r1c1");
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
  await expectProgress(page, "");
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

describe("a hint", () => {
  async function reveal(page) {
    for (const name of ["Hint", "Which technique?", "Show the step"]) await button(page, name).click();
  }

  test("names a mistake, and leads to the solution one step at a time", async () => {
    const page = await visitPuzzle("practise", MASYU);
    await mouse(page)(at(2, 2), at(2, 3));
    await button(page, "Hint").click();
    await shows(page, "It is wrong that the loop runs from r2c2 to r2c3.");
    await button(page, "Undo").click();
    let hints = 0;
    for (; !(await page.getByText(SOLVED).isVisible()); hints++) {
      await reveal(page);
      await button(page, "Apply hint").click();
      await button(page, "Hint").waitFor();
    }
    expect(hints).toBeGreaterThan(1);
  });

  test("comes in stages, does only what it said, and gives the keys back", async () => {
    const page = await visitPuzzle("practise", "genre: tapa\ngrid:\n3 . . .\n. . . .\n. . . 1");
    const advice = () => page.getByRole("region", { name: "Advice" }).getByRole("status").innerText();
    await button(page, "Hint").click();
    await expect.poll(advice).toBe("Look at the 3 at r1c1.");
    await button(page, "Which technique?").click();
    expect(await advice()).toMatch(/The technique is “[a-z ]+”\.$/);
    await button(page, "Show the step").click();
    expect(await advice()).toContain("are shaded");
    await button(page, "Apply hint").click();
    await expectProgress(page, "? # ? ? / # # ? ? / ? ? ? ?");
    expect(await page.evaluate(() => document.activeElement.ariaLabel)).toBe("Grid");
    expect(await page.locator(".board svg").textContent()).toMatch(/c4\s+r1/);
  });

  test("has a chain that can be stepped through, which leaves the marks alone", async () => {
    const tapa = await loadGenre("tapa");
    const { puzzle } = generate(tapa, { size: { rows: 7, columns: 7 }, difficulty: "hard" });
    const { steps } = hint(tapa, puzzle, { all: true });
    const before = steps[steps.findIndex(({ depth }) => depth === "supposition") - 1]?.progress;
    const page = await visitPuzzle("practise", tapa.print(puzzle, { progress: before }));
    const { text } = await saved(page);
    await reveal(page);
    await button(page, "Step through").click();
    await shows(page, /^1 of \d+, in pencil: Suppose/);
    while (await button(page, "Next").isVisible()) await button(page, "Next").click();
    await shows(page, /in pencil: But then/);
    await button(page, "Conclude").click();
    expect((await saved(page)).text).toBe(text);
  });
});

test("a branch is marked where it is, and Check tells what is wrong before what is missing", async () => {
  const page = await visitPuzzle("practise", MASYU);
  await button(page, "Check").click();
  await shows(page, "No rule is broken so far");
  await mouse(page)(at(1, 1), at(1, 3), at(3, 3), at(3, 1), at(1, 1));
  await mouse(page)(at(1, 2), at(2, 2));
  await button(page, "Check").click();
  await expect.poll(() => page.getByRole("status").first().innerText()).toBe("The line branches at r1c2.");
});

test("regions are finished by joining their cells, and not while a wrong border stands", async () => {
  const page = await visitPuzzle("practise", "genre: spiral-galaxies\nrows: 2\ncolumns: 3\ngalaxies: r1c2 r2c2");
  await mouse(page)(at(1, 1), at(1, 3));
  await mouse(page)(at(2, 1), at(2, 3));
  await shows(page, SOLVED);
  await button(page, "Clear").click();
  await mouse(page)(at(0.5, 1.5), at(1.5, 1.5));
  await mouse(page)(at(1.5, 0.5), at(1.5, 3.5));
  await expect.poll(() => page.getByRole("status").first().innerText()).toMatch(/border parts r1c1 from r1c2/);
});

test("a digit starts anew after a pause or an undo, and candidates are pencilled in and saved", async () => {
  const page = await visitPuzzle("practise", "genre: fillomino\nrows: 2\ncolumns: 7");
  const first = async () => (await saved(page)).text.match(/progress:\s+(\S+)/)[1];
  await page.getByLabel("Grid").focus();
  await press(page, "1");
  await page.waitForTimeout(1100);
  await press(page, "2");
  expect(await first()).toBe("2");
  await press(page, "Delete", "1", "Control+z", "3");
  expect(await first()).toBe("3");
  await press(page, "ArrowRight", "p", "7", "5", "4", "7");
  await page.reload();
  expect(await page.locator(".pencil").textContent()).toMatch(/^\s*4\s+5\s*$/);
  await button(page, "Share").click();
  await shows(page, "This link holds a part of the solution.");
  expect((await downloaded(page, "Save SVG")).text).toMatch(/>3<.*>4<.*>5</s);
});

test("two fingers pan and zoom a large grid, and draw nothing", async () => {
  const page = await visitPuzzle("practise", "genre: tapa\nrows: 17\ncolumns: 17", PHONE);
  const session = await page.context().newCDPSession(page);
  const { x, y, width } = await page.locator(".grid").boundingBox();
  expect(x + width).toBeLessThan(PHONE.viewport.width);
  const touch = (type, ...lefts) =>
    session.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: lefts.map((left, id) => ({ x: x + left, y: y + 100, id })),
    });
  await touch("touchStart", 130);
  await touch("touchStart", 130, 170);
  for (const spread of [10, 20, 40]) await touch("touchMove", 130 - spread, 170 + spread);
  const zoomed = await page.locator(".grid").boundingBox();
  for (const shift of [20, 60]) await touch("touchMove", 90 - shift, 210 - shift);
  await touch("touchEnd");
  expect(zoomed.width).toBeGreaterThan(2 * width);
  await expect.poll(async () => (await page.locator(".grid").boundingBox()).x).toBeLessThan(zoomed.x - 40);
  expect((await saved(page)).text).not.toContain("progress");
  await button(page, "Fit").click();
  expect((await page.locator(".grid").boundingBox()).width).toBe(width);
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
  await page.reload();
  await shows(page, "The key is right.");
  await button(page, "Clear").click();
  await page.clock.runFor(60_000);
  await shows(page, /^2:\d\d$/);
});

test("marks, time and key survive a reload", async () => {
  const page = await visitPuzzle("practise", MASYU);
  await mouse(page)(at(1, 1), at(1, 3), at(3, 3));
  await page.getByLabel("Answer key").fill("IX");
  await expect.poll(() => page.getByRole("timer").textContent()).not.toBe("0:00");
  await page.reload();
  expect(await page.getByRole("timer").textContent()).not.toBe("0:00");
  expect(await page.getByLabel("Answer key").inputValue()).toBe("IX");
  await mouse(page)(at(3, 3), at(3, 1), at(1, 1));
  await shows(page, SOLVED);
});

test("generating can be refused, cancelled and done", async () => {
  const page = await visit();
  await button(page, "Masyu").click();
  expect(await page.getByLabel("Difficulty").inputValue()).toBe("easy");
  async function generate(genre, side) {
    await page.getByRole("combobox", { name: "Genre" }).selectOption(genre);
    for (const label of ["Rows", "Columns"]) await page.getByLabel(label).fill(`${side}`);
    await button(page, "Generate").click();
  }
  await generate("tapa-shape-division", 5);
  await shows(page, /^No puzzle: cannot generate any easy 5×5/);
  await generate("masyu", 150);
  await button(page, "Cancel").click();
  await expect.poll(() => page.workers().length).toBe(0);

  await generate("tapa", 5);
  await page.locator(".grid").waitFor();
  await expect.poll(() => page.evaluate(() => document.activeElement.ariaLabel)).toBe("Grid");
  const genre = await loadGenre("tapa");
  const puzzle = genre.parse((await saved(page)).text);
  const { status, solution } = genre.solve(puzzle);
  expect([status, puzzle.rows]).toEqual(["unique", 5]);
  await enterSolution(page, mouse(page), genre, puzzle, solution);
  await shows(page, SOLVED);
});

test("a technique is trained", async () => {
  const page = await visit();
  await button(page, "Tapa").click();
  for (const label of ["Rows", "Columns"]) await page.getByLabel(label).fill("7");
  await page.getByLabel("Train one technique").check();
  await page.getByRole("combobox", { name: "Technique" }).selectOption("two together");
  await button(page, "Generate").click();
  await page.locator(".grid").waitFor();
  const tapa = await loadGenre("tapa");
  const { steps } = hint(tapa, tapa.parse((await saved(page)).text), { all: true });
  expect(steps.toSorted((one, other) => other.cost - one.cost)[0].technique).toBe("two together");
});
