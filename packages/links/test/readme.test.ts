import { readFileSync } from "node:fs";
import { loadGenre } from "@gp/all";
import { expect, test } from "vitest";
import * as links from "../src/index.js";

test("the README's example prints what it says", async () => {
  const [, code] = /```ts\n(.*?)```/s.exec(readFileSync(new URL("../README.md", import.meta.url), "utf8"));
  const printed = [];
  const scope = {
    ...links,
    loadGenre,
    masyu: await loadGenre("masyu"),
    console: { log: (line) => printed.push(line) },
  };
  await new Function(...Object.keys(scope), `return (async () => {${code.replace(/^import .*/gm, "")}})()`)(
    ...Object.values(scope),
  );
  expect(printed).toEqual([/\/\/ (https.*)/.exec(code)[1], expect.stringContaining("penpa-edit/#m=solve&p=")]);
});
