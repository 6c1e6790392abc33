import { type Masyu, masyu } from "@gp/masyu";
import { masyu as rules } from "@gp/masyu/rules";

declare const process: { argv: string[] };

const puzzle: Masyu = masyu.parse(process.argv[2]);
const result = masyu.solve(puzzle, { timeoutMs: undefined, seed: undefined });
if (result.status === "unique") {
  console.log(result.status, masyu.answer(puzzle, result.solution), rules.validate(puzzle, result.solution));
} else if (result.status === "none") {
  // @ts-expect-error: this would pass if the types had been lost on the way.
  console.log(result.solution);
}
