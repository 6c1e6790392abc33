import { readdirSync, readFileSync } from "node:fs";
import { genreOfText, loadAllGenres } from "@gp/all";
import { renderSvg } from "@gp/render";
import { expect, test } from "vitest";

const DOCS = new URL("../../../docs/", import.meta.url);
const gallery = readFileSync(new URL("gallery.md", DOCS), "utf8");

const examples = (await loadAllGenres()).map(({ id, definition }) => [id, definition.example]);
const themed = readdirSync(new URL("themed", DOCS)).map((file) => [
  `themed-${file.replace(".gp", "")}`,
  readFileSync(new URL(`themed/${file}`, DOCS), "utf8"),
]);

test.each([...examples, ...themed])("the gallery shows %s as it is drawn today", async (name, text) => {
  const genre = await genreOfText(text);
  const puzzle = genre.parse(text);
  const { status, solution } = genre.solve(puzzle);
  expect(status).toBe("unique");
  const pictures = {
    [`images/${name}.svg`]: genre.draw(puzzle),
    [`images/${name}-solution.svg`]: genre.draw(puzzle, solution),
  };
  for (const [path, scene] of Object.entries(pictures)) {
    expect(gallery).toContain(`(${path})`);
    await expect(renderSvg(scene, { cellSize: 32 })).toMatchFileSnapshot(`../../../docs/${path}`);
  }
});
