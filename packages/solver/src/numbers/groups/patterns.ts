import { not } from "@gp/engine";
import { requireAcceptedIfSmall } from "../../choices/automaton.js";
import { Choice } from "../../choices/choice.js";
import { type Automaton, REJECT } from "../../choices/diagram.js";
import type { Model } from "../../model.js";
import { type CluedLine, filledOf, lengthsOf, totalOf } from "./line.js";
import { groupWords, leftOutWords, roomWords } from "./words.js";

/** Past these, a line is only reasoned about as a whole. */
const MOST_NUMBERS = 12;
const MOST_CELLS = 20;
const MOST_ARCS = 50_000;

/** The parts of a line's sums that a person takes one at a time. Each leans on the rule against repeats. */
export function teachGroupSums(model: Model, line: CluedLine): void {
  const { numbers, sums } = line;
  if (numbers.length > MOST_NUMBERS || line.cells.length > MOST_CELLS) return;
  const accept = (choices: readonly Choice<unknown>[], automaton: Automaton): boolean =>
    requireAcceptedIfSmall(model, choices, automaton, MOST_ARCS);
  model.instance(
    () => roomWords(line),
    () => accept(line.entries, layout(line)),
  );
  model.each(
    sums,
    (_, group) => groupWords(line, group),
    (sum, group) => sum === "?" || accept(line.entries, layout(line, group)),
  );
  if (sums.length === 0 || sums.includes("?")) return;
  const isUsed = numbers.map((number) => model.or(line.entries.map((entry) => entry.is(number))));
  const uses = isUsed.map((literal) => new Choice([0, 1], [not(literal), literal]));
  model.instance(
    () => leftOutWords(line, isUsed),
    () =>
      accept(uses, {
        start: totalOf(sums),
        next(before, copies, index) {
          const lack = before - copies * numbers[index];
          return lack < 0 || lack > totalOf(numbers.slice(index + 1)) ? REJECT : lack;
        },
      }),
  );
}

/**
 * Accepts the lines whose groups have lengths that suit their sums and no number above them, and whose `exact` group has
 * its sum. From its lowest bit, a state holds the groups that have ended, the length of the open one, and a tally: the
 * numbers in the exact group or, with none, the cells that are filled.
 */
function layout(line: CluedLine, exact?: number): Automaton {
  const { numbers, sums, cells } = line;
  const lengths = sums.map((sum) => lengthsOf(sum, numbers));
  const [fewest, most] = exact === undefined ? filledOf(line) : [0, 0];
  function read(state: number, option: number): number {
    const [group, length, tally] = [state & 31, (state >> 5) & 31, state >> 10];
    const sum = tally > 0 && group === exact ? totalOf(numbers.filter((_, index) => (tally >> index) & 1)) : 0;
    if (option === numbers.length) {
      if (length === 0) return state;
      if (group === exact) return sum === sums[group] ? group + 1 : REJECT;
      return length < lengths[group][0] ? REJECT : group + 1 + (tally << 10);
    }
    if (group === sums.length || length === lengths[group][1] || numbers[option] > +sums[group]) return REJECT;
    if (group !== exact) return state + 32 + (exact === undefined ? 1024 : 0);
    return (tally >> option) & 1 || sum + numbers[option] > +sums[group] ? REJECT : state + 32 + (1024 << option);
  }
  return {
    start: 0,
    next(state, option, position) {
      const next = read(state, option);
      if (next === REJECT || position < cells.length - 1) return next;
      const end = read(next, numbers.length);
      return (end & 31) === sums.length && end >> 10 >= fewest && end >> 10 <= most ? end : REJECT;
    },
  };
}
