import { expect, test } from "vitest";
import { button, downloaded, openText, shows, visit } from "./app.js";
import { at, mouse } from "./hands.js";

const ROUND = `round: Winter
minutes: 2
---
genre: masyu
title: Corners
points: 10
grid:
  B . .
  . . W
  . . .
answer-rows: 2
---
genre: battleships
points: 20
fleet: 1
top: 0 0 1
left: 0 0 1
`;

test("a round is sat with one clock, and its keys are marked at the end", async () => {
  const page = await visit();
  await page.clock.install();
  await openText(page, ROUND);
  await button(page, "1. Corners (Masyu)").waitFor();
  await page.getByRole("dialog").getByRole("button", { name: "Sit the round" }).click();
  await page.locator(".grid").waitFor();
  await mouse(page)(at(1, 1), at(1, 3), at(3, 3), at(3, 1), at(1, 1));
  await page.getByLabel("Answer key").fill("IXI");
  expect(await page.getByText(/Solved|is right/).count()).toBe(0);
  await page.clock.runFor(61_000);
  await button(page, "2. Battleships").click();
  await page.getByLabel("Answer key").fill("002");
  await page.reload();
  expect(await page.getByRole("timer").textContent()).toMatch(/^0:[45]\d/);
  await page.getByRole("button", { name: "1. Corners" }).click();
  expect(await page.getByLabel("Answer key").inputValue()).toBe("IXI");
  await page.clock.runFor(61_000);
  await shows(page, "1 of 2 keys right: 10 of 30 points.");
  await shows(page, /one character off, at place 3\. The key is 003/);
});

test("a round is generated", async () => {
  const page = await visit();
  await button(page, "Sit a round").click();
  await page.getByLabel("Difficulty").selectOption("easy");
  await button(page, "Generate").click();
  await page.locator(".grid").waitFor({ timeout: 280_000 });
  await button(page, "Hand in").click();
  await button(page, "Mark my keys").click();
  await shows(page, "0 of 23 keys right: 0 of 600 points.");
}, 300_000);

test("the drafts on the shelf are printed as a round's three booklets", async () => {
  const page = await visit("#set");
  await openText(page, ROUND);
  await button(page, "Put all on the shelf").click();
  await page.getByRole("link", { name: "Corners" }).click();
  await button(page, "Booklets").click();
  await page.getByRole("dialog").getByLabel("Title").fill("Spring <b>");
  const texts = [];
  for (const kind of ["instructions", "puzzles", "solutions"])
    texts.push((await downloaded(page, `Save the ${kind}`)).text);
  expect(
    texts.map((text) => [text.includes("Spring &lt;b&gt;"), text.includes("Corners"), text.includes(">003<")]),
  ).toEqual([
    [true, false, false],
    [true, true, false],
    [true, true, true],
  ]);
});
