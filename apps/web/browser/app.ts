import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { type PreviewServer, preview } from "vite";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { type Mode, writeFragment } from "../src/keeping/share-link.js";

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

function findChromium(): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const paths = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
    folders.map((folder) => join(folder, name)),
  );
  const found = process.env.CHROMIUM ?? paths.find((path) => existsSync(path));
  if (!found) throw new Error("Chromium is not on PATH: install it, or set CHROMIUM to its path");
  return found;
}

/** Serves the built app from a folder, as a host might. */
export const serve = (): Promise<PreviewServer> =>
  preview({
    configFile: false,
    root: join(import.meta.dirname, ".."),
    base: "/some/folder/",
    appType: "mpa",
    preview: { host: "127.0.0.1", port: 0 },
  });

export const addressOf = (server: PreviewServer): string => server.resolvedUrls?.local[0] ?? "";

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
export const puzzleText = (page: Page) => page.getByLabel("Puzzle text").inputValue();

export async function downloaded(page: Page, name: string) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), "utf8") };
}
