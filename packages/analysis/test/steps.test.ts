import { loadAllGenres } from "@gp/all";
import { blankMarks } from "@gp/genre";
import { FOR_HINTS, Model, not } from "@gp/solver";
import { describe, expect, test } from "vitest";
import { hint } from "../src/index.js";
import { Reasoner } from "../src/reasoning/reasoner.js";

const genres = await loadAllGenres();

/** Each instance at work in a whole walk, with what it cites and concludes. */
function linksOf(genre, puzzle, solution) {
  const goal = genre.definition.solution.toMarks(solution, puzzle);
  const reasoner = new Reasoner(genre, puzzle, blankMarks(puzzle), [goal], Infinity);
  const links = [];
  for (let steps = reasoner.next(); steps.length > 0; steps = reasoner.next()) {
    for (const { chain, support, conclusions, sentence, technique } of steps.flatMap((step) => step.arguments)) {
      if (technique.name === "search") continue;
      const own = chain?.links.filter(({ aside }) => !aside) ?? [{ support, conclusions }];
      links.push(...own.map((link) => ({ ...link, sentence })));
    }
  }
  return links;
}

describe.each(genres.map((genre) => [genre.id, genre]))("%s", (_, genre) => {
  const { puzzle, solution } = genre.read(genre.definition.example);

  // The reasoner only propagates. This asks a complete search, on a model of its own.
  test("what each link cites is enough, and none of it is spare", () => {
    const model = new Model(FOR_HINTS);
    genre.build(model, puzzle);
    const follows = (support, conclusions) =>
      conclusions.length === 0
        ? !model.engine.solve(support)
        : conclusions.every((literal) => !model.engine.solve([...support, not(literal)]));
    const links = linksOf(genre, puzzle, solution);
    expect(links.length).toBeGreaterThan(1);
    for (const { support, conclusions, sentence } of links) {
      expect(follows(support, conclusions), sentence).toBe(true);
      const spare = support.filter((_, index) => follows(support.toSpliced(index, 1), conclusions));
      expect(spare, sentence).toEqual([]);
    }
  });

  test("its steps have words of their own, with no rule's name and nothing left blank", () => {
    const slugs = Object.keys(genre.rules).filter((rule) => rule.includes("-"));
    for (const { sentence } of hint(genre, puzzle, { all: true }).steps) {
      expect(sentence).toMatch(/^([A-Z0-9]|r\d).*\.$/);
      expect(sentence).not.toMatch(/it follows from|undefined|NaN|@| {2}| [,.]|\( ?\)/i);
      for (const slug of slugs) expect(sentence).not.toContain(slug);
    }
  });
});
