import { listed } from "@gp/genre/rules";
import { byCases, type Instance, inEachCase, MOST_LISTED, not, recall, TECHNIQUES, valuesLeft } from "@gp/solver";
import { apply } from "./bounds.js";
import { compare, type Fraction, writeFraction } from "./fraction.js";
import type { Line } from "./lines.js";
import { type Operator, PRINTED } from "./square.js";

const MOST_IN_FULL = 4;
const MOST_COUNTED = 40;
const GOALS = { "=": "", "<": "less than ", ">": "more than ", "<=": "at most ", ">=": "at least " };

const signed = (text: string): string => text.replace("-", "−");
const goalOf = ({ relation, target }: Line): string => GOALS[relation] + signed(target);
const isAdditive = (operator: Operator): boolean => operator === "+" || operator === "-";

/** `(6 + 9) × 5`, with brackets where the usual order of operators would mislead. */
const spell = ({ operators }: Line, numbers: readonly (number | string)[]): string =>
  operators.reduce((text, operator, index) => {
    const needsBrackets = index > 0 && isAdditive(operators[index - 1]) && !isAdditive(operator);
    return `${needsBrackets ? `(${text})` : text} ${PRINTED[operator]} ${numbers[index + 1]}`;
  }, `${numbers[0]}`);

/** For each cell, a name that it shares with those whose numbers it could swap with, as in `a − b + c`. */
function rolesOf({ operators }: Line): string[] {
  let stretch = 0;
  return [isAdditive(operators[0]) ? "+" : "*", ...operators].map((operator, index) => {
    if (index > 1 && isAdditive(operators[index - 1]) !== isAdditive(operators[index - 2])) stretch++;
    return stretch + operator;
  });
}

/** Each filling lists its numbers less one. */
export function fillingWords(line: Line, fillings: readonly (readonly number[])[]): Instance {
  const { name, cells, terms } = line;
  const roles = rolesOf(line);
  /** The fillings that are left. Those that only swap numbers count as one way. */
  function waysAmong(options: readonly number[][]): number[][][] {
    const ways = new Map<string, number[][]>();
    for (const filling of fillings) {
      if (!filling.every((index, place) => options[place].includes(index + 1))) continue;
      const key = `${filling.map((index, place) => roles[place] + index).sort()}`;
      ways.set(key, [...(ways.get(key) ?? []), filling.map((index) => index + 1)]);
      if (ways.size > MOST_COUNTED) break;
    }
    return [...ways.values()];
  }
  return {
    name,
    cells,
    propagatesFully: true,
    technique(position) {
      const options = valuesLeft(terms, position);
      const isLast = line.relation === "=" && options.filter(({ length }) => length > 1).length <= 1;
      return isLast ? TECHNIQUES.oneRule : byCases(waysAmong(options).length);
    },
    explain(view) {
      const { options, given } = recall(view, terms, (some) => waysAmong(some).length);
      const ways = waysAmong(options);
      const start = `${given}${name} can make ${goalOf(line)}`;
      if (ways.length > MOST_LISTED)
        return `${start} in ${ways.length > MOST_COUNTED ? "many" : ways.length} ways. In all of them, ${view.claim}`;
      const all = ways.flat();
      const shown = all.length <= MOST_IN_FULL ? all : ways.map(([first]) => first);
      const listing = listed(
        shown.map((numbers) => spell(line, numbers)),
        "or",
      );
      const swaps = shown.length < all.length ? " (or the same with terms swapped)" : "";
      return `${start} only as ${listing}${swaps}${inEachCase(shown.length, view.claim)}`;
    },
    broken(view) {
      const { options, aside } = recall(view, terms);
      const held = options.map((own, place) => (own.length === 1 ? own[0] : view.name([cells[place]])));
      return `${name} cannot make ${goalOf(line)} as ${spell(line, held)} with different numbers${aside}`;
    },
  };
}

/** The words for keeping a line's result high enough, for `side` 1, or low enough, for -1. */
export function boundWords(line: Line, side: 1 | -1): Instance {
  const { name, cells, terms, operators } = line;
  const limit = side > 0 ? "at most" : "at least";
  /** The best that the line can do, as a sum that is worked out. */
  function bestOf(options: readonly number[][]): string {
    let result: Fraction = [0n, 1n];
    const numbers = options.map((own, place) => {
      const [low, high] = [own[0], own[own.length - 1]].map((end) => apply(result, operators[place - 1] ?? "+", end));
      const isHigh = side * compare(high, low) > 0;
      result = isHigh ? high : low;
      return own[isHigh ? own.length - 1 : 0];
    });
    return `${limit} ${spell(line, numbers)} = ${signed(writeFraction(result))}`;
  }
  return {
    name,
    cells,
    propagatesFully: true,
    technique: { name: "highest and lowest", cost: 4 },
    explain(view) {
      const { options, given } = recall(view, terms);
      const trials = terms.flatMap((term, place) => {
        const out = options[place].filter((number) => view.concludes(not(term.is(number))));
        if (out.length === 0) return [];
        const some =
          out.length > 2 && out[out.length - 1] - out[0] < out.length
            ? `${out[0]} to ${out.at(-1)}`
            : listed(out, "or");
        return `with ${some} in ${view.name([cells[place]])} it makes ${bestOf(options.with(place, out))}`;
      });
      return `${given}${name} must make ${goalOf(line)}, but ${trials.join("; and ")}. So ${view.claim}`;
    },
    broken(view) {
      const { options, aside } = recall(view, terms);
      return `${name} must make ${goalOf(line)}, but makes ${bestOf(options)}${aside}`;
    },
  };
}
