const { masyu } = require("@gp/masyu");
const { masyu: rules } = require("@gp/masyu/rules");

const puzzle = masyu.parse(process.argv[2]);
const { status, solution } = masyu.solve(puzzle);
console.log(status, masyu.answer(puzzle, solution), rules.validate(puzzle, solution));
