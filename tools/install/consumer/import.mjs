import { masyu } from "@gp/masyu";
import { masyu as rules } from "@gp/masyu/rules";

const puzzle = masyu.parse(process.argv[2]);
const { status, solution } = masyu.solve(puzzle);
console.log(status, masyu.answer(puzzle, solution), rules.validate(puzzle, solution));
