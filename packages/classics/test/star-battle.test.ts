import { growRegions, times } from "@gp/grid";
import { allGrids, testGenre } from "@gp/testkit";
import { starBattle } from "../src/star-battle.js";

const SIZE = { rows: 4, columns: 4 };
const ROWS = "stars: 1\nregions:\naaaa\nbbbb\ncccc\ndddd\nsolution:\n";
const SHADINGS = [...allGrids(SIZE, [true, false], (start) => start.filter(Boolean).length <= 4)];

testGenre(starBattle, {
  readme: new URL("../docs/star-battle.md", import.meta.url),
  boards: 20,
  tiny(random) {
    const seeds = times(4, (row) => [4 * row + random.below(4)]);
    return starBattle.blank(SIZE, { stars: 1, regions: growRegions(SIZE, seeds, random) });
  },
  // Four rows, or four regions, hold four stars.
  candidates: () => SHADINGS,
  broken: {
    line: `${ROWS}*...\n..*.\n*...\n..*.`,
    region: "stars: 1\nregions:\naaaa\naaaa\nbbcc\ndddd\nsolution:\n.*..\n...*\n*...\n..*.",
    apart: `${ROWS}*...\n.*..\n..*.\n...*`,
  },
});
