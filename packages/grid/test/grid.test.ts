import { expect, test } from "vitest";
import * as grid from "../src/index.js";

const size = { rows: 3, columns: 4 };

test("cells, steps and rays stop at the edge", () => {
  expect(grid.cellName(size, 6)).toBe("r2c3");
  expect(grid.step(size, 3, "right")).toBeUndefined();
  expect(grid.ray(size, 6, "left")).toEqual([5, 4]);
  expect(grid.ring(size, 3)).toEqual([undefined, undefined, undefined, undefined, undefined, 7, 6, 2]);
  expect(grid.linesFrom(size, "bottom")[1]).toEqual([9, 5, 1]);
  expect(grid.runsOf([1, 1, 0, 1], Boolean)).toEqual([[1, 1], [1]]);
});

test.each([size, { rows: 3, columns: 1 }, { rows: 1, columns: 3 }])("edges and their ends agree in %o", (size) => {
  expect(grid.edges(size)).toHaveLength(2 * size.rows * size.columns - size.rows - size.columns);
  for (const edge of grid.edges(size))
    expect(grid.edgeBetween(size, grid.edgeEnd(size, edge), grid.edgeStart(edge))).toBe(edge);
});

test("a label used again is another region", () => {
  const regions = grid.regionsFromLabels(size, [..."aabaccbaccca"].with(4, null));
  expect(regions).toEqual([0, 0, 1, 2, null, 3, 1, 2, 3, 3, 3, 2]);
  expect([...grid.regionGraph(size, regions)[0].keys()].sort()).toEqual([1, 3]);
  expect(grid.regionGraph(size, regions)[1].get(2)).toHaveLength(2);
});

test("loops: strands, loose ends, and the way back from edges", () => {
  const loop = [..."┌┐┌┐└┘││..└┘"];
  expect(grid.strands(size, loop).map((strand) => strand.length)).toEqual([4, 6]);
  expect(grid.looseEnds(size, loop)).toEqual([]);
  expect(grid.looseEnds(size, loop.with(3, "─"))).toEqual([3, 7]);
  expect(grid.loopFromEdges(size, (edge) => grid.loopEdges(size, loop).includes(edge))).toEqual(loop);
});

test("polyominoes are congruent under turns, and under mirrors unless those are barred", () => {
  const [ell, jay, tee] = ["###/#..", "###/..#", "###/.#."].map(grid.shapeFromText);
  expect([ell, tee].map((shape) => grid.orientations(shape).length)).toEqual([8, 4]);
  expect([
    grid.areCongruent(ell, jay),
    grid.areCongruent(ell, jay, { mirror: false }),
    grid.areCongruent(ell, tee),
  ]).toEqual([true, false, false]);
  expect(grid.placementsOf(size, ell, (cell) => cell !== 0)).toHaveLength(3);
});

test("a quarter turn is clockwise, and the eight symmetries differ", () => {
  expect(grid.transformGrid({ rows: 2, columns: 3 }, [..."abcdef"], grid.SYMMETRIES[1]).join("")).toBe("daebfc");
  const images = grid.SYMMETRIES.map((symmetry) => grid.transformGrid(size, grid.cells(size), symmetry).join());
  expect(new Set(images).size).toBe(8);
});

test("regions grown from seeds fill the grid, the same way for one seed", () => {
  const grow = (seed) => grid.growRegions(size, [[0], [5], [11]], grid.seededRandom(seed));
  expect(grow(1)).toEqual(grow(1));
  expect(new Set(grow(1))).toEqual(new Set([0, 1, 2]));
  for (const changed of grid.cells(size).flatMap((cell) => grid.handOvers(size, grow(1), cell)))
    expect(new Set(changed).size).toBe(3);
});
