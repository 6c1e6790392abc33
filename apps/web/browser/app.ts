import { readFileSync } from "node:fs";
import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";
import type { PreviewServer } from "vite";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { type Mode, writeFragment } from "../src/keeping/share-link.js";
import { addressOf, onPath, serve } from "./host.js";

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

function findChromium(): string {
  const found = process.env.CHROMIUM ?? onPath("chromium", "chromium-browser", "google-chrome");
  if (!found) throw new Error("Chromium is not on PATH: install it, or set CHROMIUM to its path");
  return found;
}

let browser: Browser;
let shared: PreviewServer;

beforeAll(async () => {
  shared = await serve();
  browser = await chromium.launch({ executablePath: findChromium(), args: ["--disable-gpu"] });
});

afterAll(async () => {
  await browser?.close();
  await shared?.close();
});

/** A first visit. The test fails if the page throws, or asks another host for anything. */
export async function visit(fragment = "", options: BrowserContextOptions = {}, server = shared): Promise<Page> {
  const context = await browser.newContext({
    viewport: { width: 1200, height: 900 },
    serviceWorkers: "block",
    ...options,
  });
  const faults: string[] = [];
  const address = addressOf(server);
  context.on("weberror", (error) => faults.push(`${error.error()}`));
  context.on("console", (message) => message.text().includes("Content Security Policy") && faults.push(message.text()));
  context.on(
    "request",
    (request) =>
      request
        .url()
        .replace(/^blob:/, "")
        .startsWith(address) || faults.push(request.url()),
  );
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  const page = await context.newPage();
  await page.goto(address + fragment);
  return page;
}

export async function visitPuzzle(mode: Mode, text: string, options?: BrowserContextOptions): Promise<Page> {
  const page = await visit(await writeFragment({ mode, text }), options);
  await page.locator(".grid").waitFor();
  return page;
}

export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
export const shows = (page: Page, text: string | RegExp) => page.getByText(text).first().waitFor();
/** The entry of the shelf that a page shows. */
export const saved = (page: Page) =>
  page.evaluate(() => JSON.parse(localStorage[`gp.shelf.${location.hash.split("=")[1]}`]));

export async function progress(page: Page): Promise<string> {
  const [, marks = ""] = (await saved(page)).text.split(/progress:|\/\//);
  return marks
    .trim()
    .replace(/ *\n */g, " / ")
    .replace(/ +/g, " ");
}

export const expectProgress = (page: Page, text: string) => expect.poll(() => progress(page)).toBe(text);

export async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

export async function openText(page: Page, text: string) {
  await button(page, "Open").click();
  await page.getByLabel("or a puzzle's text").fill(text);
  await page.getByRole("dialog").getByRole("button", { name: "Open", exact: true }).click();
}

export const puzzleText = (page: Page) => page.getByLabel("Puzzle text").inputValue();

export async function downloaded(page: Page, name: string) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), "utf8") };
}
