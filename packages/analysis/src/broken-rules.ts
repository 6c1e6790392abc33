import type { Genre, Marks, Puzzle, Violation } from "@gp/genre";
import { type Cell, neighbours } from "@gp/grid";
import type { Literal } from "@gp/solver";
import { cellsOfFact, cellsOfFacts, type Fact, factsOf } from "./facts.js";
import { PremiseModel } from "./grounds.js";
import { faultAt, misdrawn } from "./misdrawn.js";
import { describeFacts } from "./reasoning/claims.js";
import { necessary } from "./thinning.js";
import { deadlineOf, inTime, type TimeLimit } from "./time.js";

const MOST_MARKS_NAMED = 6;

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
  const drawnAmiss = misdrawn(genre, puzzle, progress);
  if (drawnAmiss.length > 0) return drawnAmiss;
  const facts = factsOf(progress);
  const touching = (cells: ReadonlySet<Cell>): Fact[] =>
    facts.filter((fact) => cellsOfFact(puzzle, fact).some((cell) => cells.has(cell)));
  const objections = genre.validate(puzzle, genre.definition.solution.fromMarks(progress, puzzle));
  const broken: Violation[] = [];
  const isNew = ({ cells }: Violation): boolean => broken.every((other) => `${other.cells}` !== `${cells}`);
  inTime(() => {
    const premises = new PremiseModel(genre, puzzle, deadlineOf(limit));
    const { engine, premises: meanings } = premises.model;
    const clues = genre.clues(puzzle);
    const { inherent = [] } = genre.definition;

    /** Some marks, none of them spare, that the rule cannot be met with. Of the clues, only those within `place` count. */
    function clash(rule: string, marks: readonly Fact[], place: ReadonlySet<Cell>): Fact[] {
      const near = clues.filter(({ cells }) => cells.every((cell) => place.has(cell)));
      const rules = premises.model.nestOf(rule);
      const counts = (literal: Literal): boolean => {
        const meaning = meanings.get(literal);
        if (meaning?.kind === "rule") return rules.has(meaning.name) || inherent.includes(meaning.name);
        if (meaning?.kind !== "clue") return true;
        return near.some(({ field, index }) => field === meaning.field && index === meaning.index);
      };
      const assumed = premises.premises.filter(counts);
      const areAtOdds = (some: readonly Fact[]): boolean => !engine.solve([...assumed, ...premises.literalsFor(some)]);
      if (!areAtOdds(marks)) return [];
      const blamed = premises.groundsOf(engine.core).rules;
      if (blamed.length > 0 && !blamed.includes(rule)) return [];
      const core = new Set(engine.core);
      return necessary(
        marks.filter((fact) => premises.literalsFor([fact]).some((literal) => core.has(literal))),
        areAtOdds,
      );
    }

    // The validator's words may be about another place, so the marks and the rule speak for themselves.
    function byMarks(rule: string, marks: readonly Fact[]): Violation {
      const claim = marks.length > MOST_MARKS_NAMED ? "with these marks" : `if ${describeFacts(genre, puzzle, marks)}`;
      return faultAt(puzzle, rule, `This rule cannot be met ${claim}: “${genre.rules[rule]}”`, marks);
    }

    for (const objection of objections) {
      const place = new Set(objection.cells);
      const around = new Set(objection.cells.flatMap((cell) => [cell, ...neighbours(puzzle)[cell]]));
      const marks = touching(place).length > 0 ? clash(objection.rule, touching(around), place) : [];
      if (!cellsOfFacts(puzzle, marks).some((cell) => place.has(cell))) continue;
      // An objection to all that is still unfinished is no help in finding the few marks that are wrong.
      const isSweeping = place.size > Math.max(puzzle.rows, puzzle.columns, 2 * cellsOfFacts(puzzle, marks).length);
      const fault = isSweeping ? byMarks(objection.rule, marks) : objection;
      if (!isSweeping || isNew(fault)) broken.push(fault);
    }
    for (const rule of new Set([...objections.map((objection) => objection.rule), ...inherent])) {
      const marks = broken.some((objection) => objection.rule === rule) ? [] : clash(rule, facts, new Set());
      if (marks.length > 0) broken.push(...[byMarks(rule, marks)].filter(isNew));
    }
  });
  return broken;
}
