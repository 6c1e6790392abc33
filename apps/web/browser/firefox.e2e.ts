import { firefox } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { writeFragment } from "../src/keeping/share-link.js";
import { at, mouse } from "./hands.js";
import { addressOf, onPath, serve } from "./host.js";

const executablePath = onPath("firefox-esr", "firefox");

// This channel drives a stock Firefox, by WebDriver BiDi.
test.runIf(executablePath)("in Firefox, a link opens, a hint comes, and a solve survives a reload", async () => {
  const server = await serve();
  const browser = await firefox.launch({ channel: "moz-firefox", executablePath });
  onTestFinished(() => Promise.all([browser.close(), server.close()]));
  const page = await browser.newPage({ viewport: { width: 1200, height: 900 } });
  await page.goto(
    addressOf(server) + (await writeFragment({ mode: "practise", text: "genre: masyu\ngrid:\nB . .\n. . W\n. . ." })),
  );
  await page.getByRole("button", { name: "Hint" }).click();
  await page.getByText(/^Look at /).waitFor();
  await mouse(page)(at(1, 1), at(1, 3), at(3, 3));
  await page.reload();
  await page.locator(".grid").waitFor();
  await mouse(page)(at(3, 3), at(3, 1), at(1, 1));
  await expect.poll(() => page.getByRole("status").first().textContent()).toMatch(/^Solved in/);
});
