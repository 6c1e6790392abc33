import { type Literal, not } from "@gp/engine";
import { counted, type Instance, type Place, TECHNIQUES } from "../instance.js";
import type { Amount } from "../model.js";

/** The words for a count of things called `noun`, with a literal for each that there could be. */
export function countWords(place: Place, literals: readonly Literal[], amount: Amount, noun: string): Instance {
  const { min = 0, max = literals.length } = typeof amount === "number" ? { min: amount, max: amount } : amount;
  const { name } = place;
  return {
    ...place,
    technique: TECHNIQUES.glance,
    explain({ knows, claim }) {
      const found = literals.filter(knows).length;
      if (max === 0) return `${name} allows no ${noun}s, so ${claim}`;
      if (found === max) return `${name} already has its ${max === 1 ? noun : counted(max, noun)}, so ${claim}`;
      const needed = counted(min - found, found > 0 ? `more ${noun}` : noun);
      return `${name} needs ${needed} and has just ${counted(min - found, "place")} left, so ${claim}`;
    },
    broken({ knows }) {
      const found = literals.filter(knows).length;
      const room = literals.filter((literal) => !knows(not(literal))).length;
      if (found > max) return `${name} has ${counted(found, noun)}, and may have ${max === 0 ? "none" : `only ${max}`}`;
      if (room >= min) return `${name} cannot get exactly ${counted(min, noun)}`;
      return `${name} needs ${counted(min, noun)}, and has room for ${room === 0 ? "none" : `only ${room}`}`;
    },
  };
}
