import { allGrids, testGenre } from "@gp/testkit";
import { myGenre } from "../src/index.js";

testGenre(myGenre, {
  readme: new URL("../README.md", import.meta.url),
  tiny: (random) => myGenre.blank({ rows: 1 + random.below(3), columns: 3 }),
  candidates: (puzzle) => allGrids(puzzle, [true, false]),
  broken: {
    "clue-unshaded": "grid: 1 .\nsolution: # #",
    number: "grid: 1 .\nsolution: . .",
  },
});
