import type { Genre, Marks, Puzzle, Violation } from "@gp/genre";
import { type Cell, neighbours } from "@gp/grid";
import type { Literal } from "@gp/solver";
import { cellsOfFact, cellsOfFacts, type Fact, factsOf } from "./facts.js";
import { PremiseModel } from "./grounds.js";
import { deadlineOf, inTime, type TimeLimit } from "./time.js";

/**
 * The rules that unfinished work has broken for good. The validator also objects to whatever is merely missing, so an
 * objection counts only if its one rule cannot be met any more: by the marks and clues at that place, or by all the
 * marks with no clue. Work that can still be finished is never faulted, and a wrong guess is not given away.
 * If time runs out, it gives those found so far.
 */
export function brokenRules<P extends Puzzle, S>(
  genre: Genre<P, S>,
  puzzle: P,
  progress: Marks,
  limit: TimeLimit = {},
): Violation[] {
  const facts = factsOf(progress);
  const touching = (cells: ReadonlySet<Cell>): Fact[] =>
    facts.filter((fact) => cellsOfFact(puzzle, fact).some((cell) => cells.has(cell)));
  const objections = genre.validate(puzzle, genre.definition.solution.fromMarks(progress, puzzle));
  const broken: Violation[] = [];
  inTime(() => {
    const premises = new PremiseModel(genre, puzzle, deadlineOf(limit));
    const { engine, premises: meanings } = premises.model;
    const clues = genre.clues(puzzle);
    const { inherent = [] } = genre.definition;

    /** The cells of some marks that the rule cannot be met with. Of the clues, only those within `place` count. */
    function clash(rule: string, marks: readonly Fact[], place: ReadonlySet<Cell>): Cell[] {
      const near = clues.filter(({ cells }) => cells.every((cell) => place.has(cell)));
      const rules = premises.model.nestOf(rule);
      const counts = (literal: Literal): boolean => {
        const meaning = meanings.get(literal);
        if (meaning?.kind === "rule") return rules.has(meaning.name) || inherent.includes(meaning.name);
        if (meaning?.kind !== "clue") return true;
        return near.some(({ field, index }) => field === meaning.field && index === meaning.index);
      };
      if (engine.solve([...premises.premises.filter(counts), ...premises.literalsFor(marks)])) return [];
      const blamed = premises.groundsOf(engine.core).rules;
      if (blamed.length > 0 && !blamed.includes(rule)) return [];
      const core = new Set(engine.core);
      return cellsOfFacts(
        puzzle,
        marks.filter((fact) => premises.literalsFor([fact]).some((literal) => core.has(literal))),
      );
    }

    for (const objection of objections) {
      const place = new Set(objection.cells);
      const around = new Set(objection.cells.flatMap((cell) => [cell, ...neighbours(puzzle)[cell]]));
      if (touching(place).length > 0 && clash(objection.rule, touching(around), place).some((cell) => place.has(cell)))
        broken.push(objection);
    }
    for (const rule of new Set([...objections.map((objection) => objection.rule), ...inherent])) {
      if (broken.some((objection) => objection.rule === rule)) continue;
      const cells = clash(rule, facts, new Set());
      // The validator's words may be about another place, so the rule speaks for itself.
      if (cells.length > 0) broken.push({ rule, message: `This can no longer be met: ${genre.rules[rule]}`, cells });
    }
  });
  return broken;
}
