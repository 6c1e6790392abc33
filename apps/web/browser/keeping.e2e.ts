import { genreIds } from "@gp/all";
import { expect, test } from "vitest";
import { writeFragment } from "../src/keeping/share-link.js";
import { button, downloaded, expectProgress, openText, puzzleText, shows, visit, visitPuzzle } from "./app.js";
import { at, mouse } from "./hands.js";
import { addressOf, serve } from "./host.js";

const MASYU = "genre: masyu\ngrid:\n  B . .\n  . . W\n  . . .\n";

async function follow(page, label) {
  await expect.poll(() => page.getByLabel(label).inputValue()).toContain("#");
  return visit(new URL(await page.getByLabel(label).inputValue()).hash);
}

test("a share link carries the puzzle to another browser, and the solution only to a setter", async () => {
  const text = `// A comment\n${MASYU}solution:\n  ┌ ─ ┐\n  │ . │\n  └ ─ ┘\n`;
  const setter = await visitPuzzle("set", text);
  await button(setter, "Share").click();
  await shows(setter, "This link holds the solution.");
  expect(await puzzleText(await follow(setter, "Link to edit it"))).toBe(text);

  const solver = await follow(setter, "Link to solve it");
  await solver.locator(".grid").waitFor();
  await mouse(solver)(at(1, 1), at(1, 3), at(3, 3));
  await button(solver, "Share").click();
  const friend = await follow(solver, "Link with your marks");
  await friend.locator(".grid").waitFor();
  await mouse(friend)(at(3, 3), at(3, 1), at(1, 1));
  await shows(friend, /^Solved in/);
});

const TAPA = "genre: tapa\ngrid:\n  . . .\n  3 . .\n";

test("an idle tab does not undo the marks of another, and shows them", async () => {
  const idle = await visitPuzzle("practise", TAPA);
  const busy = await idle.context().newPage();
  await busy.goto(idle.url());
  await busy.locator(".grid").waitFor();
  await mouse(busy)(at(1, 1));
  const ticked = await idle.getByRole("timer").textContent();
  await expect.poll(() => idle.getByRole("timer").textContent()).not.toBe(ticked);
  await busy.reload();
  await expectProgress(busy, "# ? ? / ? ? ?");
  await mouse(idle)(at(1, 2));
  await expectProgress(busy, "# # ? / ? ? ?");
});

test("each puzzle keeps its marks and history, its link resumes it, and only the user removes it", async () => {
  const link = await writeFragment({ mode: "practise", text: TAPA });
  const page = await visitPuzzle("practise", TAPA);
  await mouse(page)(at(1, 1));
  await mouse(page)(at(1, 2));
  for (const title of ["One", "Two"]) {
    await openText(page, `title: ${title}\n${MASYU}`);
    await page.getByRole("heading", { name: title }).waitFor();
  }
  await page.goBack();
  await page.getByRole("heading", { name: "One" }).waitFor();
  await page.evaluate((hash) => location.assign(hash), link);
  await page.getByRole("heading", { name: "Tapa" }).waitFor();
  await page.reload();
  await button(page, "Undo").click();
  await expectProgress(page, "# ? ? / ? ? ?");
  await page.getByRole("link", { name: "Shelf" }).click();
  await expect.poll(() => page.locator(".thumbnail svg").count()).toBe(3);
  await button(page, "Remove One (Masyu)").click();
  await button(page, "Remove").click();
  await page.reload();
  await expect
    .poll(() => page.locator(".tile").allInnerTexts())
    .toEqual([expect.stringContaining("Tapa"), expect.stringContaining("Two")]);
});

test("a draft outlasts an edit link, New and junk, which is refused in the dialog", async () => {
  const page = await visitPuzzle("set", `title: Mine\n${MASYU}`);
  await page.evaluate((hash) => location.assign(hash), await writeFragment({ mode: "set", text: TAPA }));
  await page.getByRole("heading", { name: "Tapa" }).waitFor();
  await button(page, "New").click();
  await button(page, "Empty grid").click();
  await shows(page, "Size: 10 × 10");
  await openText(page, "genre: tapa\ngrid: what?");
  const refusal = () => page.getByRole("dialog").getByRole("alert").textContent();
  await expect.poll(refusal).toContain("Line 2, column 7");
  await page
    .getByLabel("Or a file")
    .setInputFiles({ name: "a.png", mimeType: "image/png", buffer: Buffer.from("\x89PNG\r\n\x1a\n\0\0", "latin1") });
  await expect.poll(refusal).toContain("not a text file");
  await page.reload();
  await page.getByRole("link", { name: "Shelf" }).click();
  await expect.poll(() => page.locator(".thumbnail svg").count()).toBe(3);
  await page.getByRole("link", { name: "Mine" }).click();
  await expect.poll(() => puzzleText(page)).toBe(`title: Mine\n${MASYU}`);
});

test("the saved work of version 1 is there after the update", async () => {
  const page = await visit();
  const slot = { version: 1, text: `${TAPA}progress:\n  # ? ?\n  ? ? ?\n`, seconds: 75, key: "OO", keyAccepted: false };
  await page.evaluate((json) => localStorage.setItem("gp.practise", json), JSON.stringify(slot));
  await page.goto(page.url().split("#")[0]);
  expect(await page.getByRole("timer").textContent()).toMatch(/^1:[12]/);
  expect(await page.getByLabel("Answer key").inputValue()).toBe("OO");
  await expectProgress(page, "# ? ? / ? ? ?");
});

test("a bad link and corrupt storage get a message, and the app goes on", async () => {
  const page = await visit((await writeFragment({ mode: "practise", text: MASYU })).slice(0, -6));
  await shows(page, "This link is damaged");
  await page.evaluate(
    (hash) => location.assign(hash),
    await writeFragment({ mode: "practise", text: "genre: nonesuch" }),
  );
  await shows(page, 'unknown genre "nonesuch"');

  await page.evaluate(() => localStorage.setItem("gp.practise", "{oops"));
  await page.reload();
  await shows(page, "Your saved work could not be read");
  await button(page, "Masyu").click();
  await button(page, "Try the example").click();
  await page.locator(".grid").waitFor();
  expect(await page.locator(".notice").count()).toBe(0);
  expect(await page.evaluate(() => localStorage["gp.practise.unreadable"])).toBe("{oops");
});

test.each(["set", "practise"])("a title stays text in %s", async (mode) => {
  const title = `</title></svg><b id="bold">"A" & 'B'</b>`;
  const page = await visitPuzzle(mode, `title: ${title}\nauthor: <i id="italic">\n${MASYU}`);
  expect(await page.getByRole("heading", { level: 1 }).textContent()).toBe(title);
  expect(await page.locator(".board svg title").textContent()).toBe(`${title} (Masyu)`);
  await button(page, "Share").click();
  expect((await downloaded(page, "Save SVG")).text).not.toContain("<b id");
  expect(await page.locator("#bold, #italic").count()).toBe(0);
});

test("a genre is fetched only when it is chosen", async () => {
  const page = await visitPuzzle("practise", MASYU);
  const scripts = () =>
    page.evaluate(async () => {
      const names = performance.getEntriesByType("resource").map(({ name }) => name);
      return (await Promise.all(names.map(async (name) => (await fetch(name)).text()))).join();
    });
  expect(await scripts()).not.toContain("genre: pills");
  await button(page, "New").click();
  await page.getByLabel("Genre").selectOption("pills");
  await expect.poll(async () => (await scripts()).includes("genre: pills")).toBe(true);
});

test("the grid follows the system into the dark", async () => {
  const page = await visitPuzzle("practise", MASYU);
  const paper = () =>
    page
      .locator(".board svg rect")
      .first()
      .evaluate((rect) => getComputedStyle(rect).fill);
  expect(await paper()).toBe("rgb(255, 255, 255)");
  await page.emulateMedia({ colorScheme: "dark" });
  expect(await paper()).toBe("rgb(30, 34, 42)");
});

test("after one visit, every genre is set and solved offline", async () => {
  const server = await serve();
  const address = addressOf(server);
  const page = await visit("", { serviceWorkers: "allow" }, server);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await server.close();
  await page.goto("about:blank");
  await page.goto(`${address}#set`);
  await button(page, "Masyu").click();
  for (const id of genreIds) {
    await page.getByRole("combobox", { name: "Genre" }).selectOption(id);
    await button(page, "Start from the example").click();
    await expect.poll(() => puzzleText(page)).toContain(`genre: ${id}\n`);
    await shows(page, "One solution");
    await button(page, "New").click();
  }
});
