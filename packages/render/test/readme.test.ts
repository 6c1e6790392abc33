import { readFileSync } from "node:fs";
import { loadGenre } from "@gp/all";
import { expect, test } from "vitest";
import * as render from "../src/index.js";

test("the README's example prints the picture that follows it", async () => {
  const readme = readFileSync(new URL("../README.md", import.meta.url), "utf8");
  const [, code, picture] = readme.match(/```ts\n(.*?)```\s*```text\n(.*?)\n```/s);
  const printed = [];
  const scope = { ...render, masyu: await loadGenre("masyu"), console: { log: (line) => printed.push(line) } };
  new Function(...Object.keys(scope), code.replace(/^import .*/gm, ""))(...Object.values(scope));
  expect(printed).toEqual([picture]);
});
