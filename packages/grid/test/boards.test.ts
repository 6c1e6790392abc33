import { expect, test } from "vitest";
import {
  blocks,
  cellName,
  cells,
  cellsBeside,
  connectedGroups,
  corners,
  cutCells,
  distancesFrom,
  edgeBetween,
  edgeEnds,
  edges,
  edgesAround,
  graphBoard,
  hexagonal,
  neighbours,
  ray,
  reachFrom,
  regionGraph,
  rim,
  seededRandom,
  sidesOf,
  sightLines,
  torus,
} from "../src/index.js";

const SIZE = { rows: 3, columns: 4 };
const TRIANGLE = [
  [0, 1],
  [1, 2],
  [2, 0],
];
const BOARDS = [
  ["square", SIZE, 17],
  ["corners", corners(SIZE), 31],
  ["torus", torus(SIZE), 24],
  ["hexagonal", hexagonal(SIZE), 23],
  ["graph", graphBoard(["a", "b", "c", "d"], TRIANGLE), 3],
];

test.each(BOARDS)("on the %s board, edges and neighbours agree", (_, board, count) => {
  expect(edges(board)).toHaveLength(count);
  expect(neighbours(board).flat()).toHaveLength(2 * count);
  for (const cell of cells(board)) {
    neighbours(board)[cell].forEach((other, place) => {
      const edge = edgesAround(board)[cell][place];
      expect(edgeBetween(board, cell, other)).toBe(edge);
      expect(edgeEnds(board, edge).toSorted()).toEqual([cell, other].sort());
    });
  }
});

test.each(BOARDS)("on the %s board, the cut cells are those whose loss parts the wanted ones", (_, board) => {
  for (let seed = 0; seed < 200; seed++) {
    const random = seededRandom(seed);
    const isOpen = cells(board).map(() => random.chance(0.7));
    const [group = []] = connectedGroups(board, (cell) => isOpen[cell]);
    const wanted = group.filter(() => random.chance(0.4));
    const parts = (lost) =>
      connectedGroups(board, (cell) => isOpen[cell] && cell !== lost).filter((part) =>
        part.some((cell) => wanted.includes(cell)),
      );
    const expected = cells(board).filter((cell) => !wanted.includes(cell) && parts(cell).length > 1);
    expect(cutCells(board, wanted, (cell) => isOpen[cell])).toEqual(expected);
  }
});

test("a torus has no edge", () => {
  expect(ray(torus(SIZE), 1, "left")).toEqual([0, 3, 2]);
  expect([rim(torus(SIZE)).length, rim(SIZE).length, blocks(torus(SIZE)).length]).toEqual([0, 10, 12]);
  expect(distancesFrom(torus(SIZE), [0])[11]).toBe(2);
  expect(
    regionGraph(
      torus(SIZE),
      cells(SIZE).map((cell) => cell % 4),
    )[0].get(3),
  ).toHaveLength(3);
  expect(() => torus({ rows: 2, columns: 5 })).toThrow("three rows");
});

test("the sides of a cell are edges between its corners", () => {
  expect(sidesOf(SIZE, 3).map((side) => cellsBeside(SIZE, side))).toEqual([
    [undefined, 3],
    [3, undefined],
    [3, 7],
    [2, 3],
  ]);
  expect(cellName(corners(SIZE), 19)).toBe("the bottom right corner of r3c4");
});

test("sight and reach stop at what blocks them", () => {
  expect(sightLines(SIZE, 5, (cell) => cell === 7)).toEqual([[1], [6], [9], [4]]);
  expect(reachFrom(SIZE, [0], (cell) => cell !== 1, 2)).toEqual([0, 4, 5, 8]);
});

test("a graph refuses edges that are none", () => {
  expect(() => graphBoard(["a", "b"], [[0, 2]])).toThrow("two of the 2 cells");
  expect(() => graphBoard(["a", "b", "c"], [...TRIANGLE, [1, 0]])).toThrow("two edges");
});
