import type { Fact, Thought } from "@gp/analysis";
import type { Genre, Marks, Puzzle, Violation } from "@gp/genre";

const holdsIn = (marks: Marks, fact: Fact): boolean =>
  "cell" in fact ? marks.cells[fact.cell] === fact.mark : marks.joins[fact.edge] === fact.joined;

export const breaksAny = ({ rule, alsoBreaks }: Violation, rules: readonly string[]): boolean =>
  rules.includes(rule) || (alsoBreaks !== undefined && rules.includes(alsoBreaks));

/**
 * A candidate that has the marks that a step cites, meets the rules and clues that it cites, and yet lacks a mark that
 * it concludes. It asks only the validator, so it shares nothing with the reasoning that it checks.
 */
export function counterexampleTo<P extends Puzzle, S>(
  genre: Genre<P, S>,
  puzzle: P,
  candidates: readonly { readonly solution: S; readonly marks: Marks }[],
  { rules, clues, builtOn, facts }: Thought,
): S | undefined {
  const cited = genre.withClues(genre.withoutClues(puzzle, genre.clues(puzzle)), puzzle, clues);
  const binding = [...rules, ...(genre.definition.inherent ?? [])];
  return candidates.find(
    ({ solution, marks }) =>
      builtOn.every((fact) => holdsIn(marks, fact)) &&
      !facts.every((fact) => holdsIn(marks, fact)) &&
      !genre.validate(cited, solution).some((violation) => breaksAny(violation, binding)),
  )?.solution;
}
