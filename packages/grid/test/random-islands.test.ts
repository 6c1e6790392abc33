import { expect, test } from "vitest";
import { blocks, connectedGroups, randomIslands, seededRandom } from "../src/index.js";

test.each([
  { rows: 1, columns: 1 },
  { rows: 1, columns: 7 },
  { rows: 2, columns: 2 },
  { rows: 9, columns: 12 },
])("islands lie apart in one sea that fills no block, on $rows×$columns", (size) => {
  for (let seed = 0; seed < 20; seed++) {
    const islands = randomIslands(size, [2, 3, 5], seededRandom(seed), () => {});
    const land = new Set(islands.flat());
    expect(connectedGroups(size, (cell) => land.has(cell))).toHaveLength(islands.length);
    expect(connectedGroups(size, (cell) => !land.has(cell))).toHaveLength(1);
    expect(blocks(size).filter((block) => !block.some((cell) => land.has(cell)))).toEqual([]);
  }
});
