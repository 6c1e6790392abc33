import type { GenreRules, Puzzle, SolutionKind } from "@gp/genre/rules";
import { type Presentation, writeDocument } from "./document.js";
import { writeInstructions } from "./instructions.js";
import { paint } from "./paint.js";
import { tagOf } from "./tags.js";

/** Each draws in the green that Penpa+ keeps for solvers, or shades. */
const TOOLS: Readonly<Record<SolutionKind<Puzzle, unknown>["input"], Presentation["tool"]>> = {
  shading: ["combi", "blpo", 3],
  loop: ["combi", "linex", 3],
  borders: ["combi", "edgesub", 3],
  symbols: ["number", "1", 2],
  placements: ["lineE", "1", 3],
};

/** A link that opens ready to solve, with the title and the rules. It is made from the genre's Scene. */
export function writePenpaLink<P extends Puzzle, S>(genre: GenreRules<P, S>, puzzle: P): string {
  const scene = genre.draw(puzzle);
  return writeDocument(
    {
      ...paint(scene),
      title: scene.title,
      author: puzzle.author ?? "",
      source: puzzle.source ?? "",
      rules: writeInstructions(genre, puzzle),
      tags: [tagOf(genre)],
    },
    {
      gridLines: scene.hasCornerDots ? "corners" : scene.gridLines === "boxes" ? "solid" : scene.gridLines,
      tool: TOOLS[genre.definition.solution.input],
    },
  );
}
