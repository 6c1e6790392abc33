import { genreIds } from "@gp/all";
import { expect, test } from "vitest";
import { writeFragment } from "../src/keeping/share-link.js";
import { addressOf, button, downloaded, puzzleText, serve, shows, visit, visitPuzzle } from "./app.js";
import { at, mouse } from "./hands.js";

const MASYU = "genre: masyu\ngrid:\n  B . .\n  . . W\n  . . .\n";

async function follow(page, label) {
  await expect.poll(() => page.getByLabel(label).inputValue()).toContain("#");
  return visit(new URL(await page.getByLabel(label).inputValue()).hash);
}

test("a share link carries the puzzle to another browser, and the solution only to a setter", async () => {
  const text = `// A comment\n${MASYU}solution:\n  ┌ ─ ┐\n  │ . │\n  └ ─ ┘\n`;
  const setter = await visitPuzzle("set", text);
  await button(setter, "Share").click();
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
  await button(page, "Try the example").click();
  await page.locator(".grid").waitFor();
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
  for (const id of genreIds) {
    await page.getByLabel("Genre").selectOption(id);
    await button(page, "Start from the example").click();
    await expect.poll(() => puzzleText(page)).toContain(`genre: ${id}\n`);
    await shows(page, "One solution");
    await button(page, "New").click();
  }
});
