import { readFileSync } from "node:fs";
import { loadAllGenres } from "@gp/all";
import { renderSvg } from "@gp/render";
import { expect, test } from "vitest";

const gallery = readFileSync(new URL("../../../docs/gallery.md", import.meta.url), "utf8");

test.each(await loadAllGenres())("the gallery shows $name as it is drawn today", async (genre) => {
  const puzzle = genre.parse(genre.definition.example);
  const pictures = {
    [`images/${genre.id}.svg`]: genre.draw(puzzle),
    [`images/${genre.id}-solution.svg`]: genre.draw(puzzle, genre.solve(puzzle).solution),
  };
  for (const [path, scene] of Object.entries(pictures)) {
    expect(gallery).toContain(`(${path})`);
    await expect(renderSvg(scene, { cellSize: 32 })).toMatchFileSnapshot(`../../../docs/${path}`);
  }
});
