import { loadGenre } from "@gp/all";
import { readSketch } from "@gp/genre";
import { regionCells, regionsFromLabels, rowsOf, SYMMETRIES, transformGrid } from "@gp/grid";
import { describe, expect, test } from "vitest";
import { generate } from "../src/index.js";

const square = (side) => ({ rows: side, columns: side });

async function make(id, { side = 6, text = undefined, supplied = undefined, ...options } = {}) {
  const genre = await loadGenre(id);
  const from = text === undefined ? undefined : readSketch(genre, text, { size: square(side), supplied });
  const made = generate(genre, { ...(from ? { from } : { size: square(side) }), timeoutMs: 20_000, ...options });
  if (made.status === "generated") {
    const { status, solution } = genre.solve(genre.parse(genre.print(made.puzzle)));
    expect({ status, solution }).toEqual({ status: "unique", solution: made.solution });
  }
  return { ...made, genre };
}

const shapesIn = (regions) => regionCells(regions).map(String);

describe("a layout is found for a stated solution", () => {
  test.each([
    ["lits", 6],
    ["spiral-galaxies", 6],
    ["battleships", 6],
    ["pills", 6],
    ["overlapping-squares", 6],
    ["starry-road", 8],
    ["yajilin-regions", 6],
    ["magnets", 6],
    ["star-battle", 6],
    ["heyawake", 6],
  ])("of %s", async (id, side) => {
    const { genre, puzzle, solution } = await make(id, { side, seed: 2, sparse: true });
    const made = await make(id, { side, text: `solution:\n${genre.printSolution(puzzle, solution)}` });
    expect(made).toMatchObject({ status: "generated", solution });
  });

  test("that is a shading without letters", async () => {
    const { genre, ...first } = await make("lits", { sparse: true });
    const shading = (made) => genre.printSolution(made.puzzle, made.solution).replace(/[LITS]/g, "#");
    const { puzzle, solution } = await make("lits", { text: `solution:\n${shading(first)}` });
    expect(shading({ puzzle, solution })).toBe(shading(first));
    expect(puzzle.regions).not.toContain(null);
  });

  test("whose fleet has a bent ship", async () => {
    const { puzzle } = await make("battleships", { text: "solution:\n##..#\n#....\n...##" });
    expect(puzzle.fleet).toEqual(["##/#.", 2, 1]);
  });
});

describe("a part of the solution is kept", () => {
  const progress = (...rows) => `progress:\n${[...rows, ...new Array(6 - rows.length).fill("? ? ? ? ? ?")].join("\n")}`;

  test("in LITS", async () => {
    const { solution } = await make("lits", { text: progress("# # # ? ? .", "# . . ? ? ?", "# # # ? ? ?") });
    expect([0, 1, 2, 5, 6, 7, 8, 12, 13, 14].filter((cell) => solution[cell] === ".")).toEqual([5, 7, 8]);
  });

  test("in Spiral Galaxies, where a symmetric group is a whole region", async () => {
    const { solution } = await make("spiral-galaxies", { text: progress("? a ? ? b b", "a a a ? b ?", "? a ? ? ? ?") });
    expect(shapesIn(solution)).toContain("1,6,7,8,13");
    expect([solution[5], solution[10]]).toEqual([solution[4], solution[4]]);
  });

  test("in Pills", async () => {
    const { solution } = await make("pills", { text: progress("4 4 ? ? ? .", "? ? ? ? ? 7") });
    expect([0, 1, 2, 5, 11].map((cell) => solution[cell])).toEqual([4, 4, 4, ".", 7]);
  });
});

test.each([
  ["lits", 6, ["a a a ? ? ?", "a ? ? ? ? ?", "a a a ? ? ?"], "0,1,2,6,12,13,14"],
  ["yajilin-regions", 6, ["a a a ? ? ?", "a ? ? ? ? ?"], "0,1,2,6"],
  ["star-battle", 6, ["a a a ? ? ?", "a ? ? ? ? ?"], "0,1,2,6"],
  ["heyawake", 6, ["a a a ? ? ?", "a ? ? ? ? ?"], "0,1,2,6"],
  ["magnets", 6, ["? a ? ? ? ?", "? a ? ? ? ?"], "1,7"],
  ["starry-road", 8, ["a a a ? ? ? ? ?", "a a a ? ? ? ? ?", "a a ? ? ? ? ? ?"], "0,1,2,8,9,10,16,17"],
])("a region that is drawn in %s keeps its shape", async (id, side, rows, shape) => {
  const all = [...rows, ...new Array(side - rows.length).fill("? ".repeat(side))];
  const { puzzle } = await make(id, { text: `regions:\n${all.join("\n")}` });
  expect(shapesIn(puzzle.regions)).toContain(shape);
  expect(puzzle.regions).not.toContain(null);
});

test("a drawn region that is too small for a tetromino grows", async () => {
  const { puzzle } = await make("lits", { text: `regions:\na a b b ? ?\n${"? ? ? ? ? ?\n".repeat(5)}` });
  expect(puzzle.regions.slice(0, 4)).toEqual([0, 0, 1, 1]);
});

test("given circles stay", async () => {
  const { puzzle } = await make("spiral-galaxies", { text: "rows: 6\ncolumns: 6\ngalaxies: Q@r2c2 r3.5c4.5 r6c1" });
  for (const circle of [
    { row: 1, column: 1, letter: "Q" },
    { row: 2.5, column: 3.5 },
    { row: 5, column: 0 },
  ])
    expect(puzzle.galaxies).toContainEqual(expect.objectContaining(circle));
});

test.each(["yajilin-regions", "heyawake"])("the numbers of %s stand where a pattern has them", async (id) => {
  const pattern = "#..#..\n.....#\n.#....\n...#..\n#....#\n..#...";
  const { puzzle } = await make(id, { text: `pattern:\n${pattern}` });
  expect(puzzle.grid.map((clue) => (clue === null ? "." : "#")).join("")).toBe(pattern.replaceAll("\n", ""));
});

test.each([
  ["lits", 6, "rotational", "half turn"],
  ["lits", 8, "mirror", "left-right mirror"],
  ["spiral-galaxies", 6, "rotational", "half turn"],
  ["spiral-galaxies", 7, "full", "top-bottom mirror"],
  ["star-battle", 8, "rotational", "half turn"],
  ["starry-road", 8, "rotational", "half turn"],
])("the layout of %s, with a side of %i, can be %s", async (id, side, symmetry, name) => {
  const { puzzle, solution } = await make(id, { side, symmetry, sparse: true });
  const regions = puzzle.regions ?? solution;
  const image = transformGrid(
    puzzle,
    regions,
    SYMMETRIES.find((each) => each.name === name),
  );
  expect(regionsFromLabels(puzzle, image)).toEqual(regions);
});

test("a symmetry that the usual size cannot have takes the size next to it", async () => {
  const { puzzle } = generate(await loadGenre("starry-road"), { symmetry: "rotational", sparse: true });
  expect(puzzle).toMatchObject(square(8));
  expect(regionsFromLabels(puzzle, puzzle.regions.toReversed())).toEqual(puzzle.regions);
});

describe("the shape of a Kakuro", () => {
  const shapeOf = (puzzle) =>
    rowsOf(puzzle)
      .slice(1)
      .map((row) => row.slice(1).map((cell) => puzzle.grid[cell] === null));
  const mirrored = (shape) => shape.map((row) => row.toReversed());

  test.each(["rotational", "mirror", "full"])("can have %s symmetry", async (symmetry) => {
    const shape = shapeOf((await make("kakuro", { side: 8, symmetry, sparse: true })).puzzle);
    expect(shape.flat()).toContain(false);
    if (symmetry !== "mirror") expect(mirrored(shape).toReversed()).toEqual(shape);
    if (symmetry !== "rotational") expect(mirrored(shape)).toEqual(shape);
  });

  test("repeats a dark cell of the draft at its image", async () => {
    const text = `pattern:\n${["??????", "??????", "??????", "?#????", "??????", "??????"].join("\n")}`;
    const shape = shapeOf((await make("kakuro", { text, symmetry: "mirror" })).puzzle);
    expect(shape[2][0]).toBe(false);
    expect(mirrored(shape)).toEqual(shape);
  });
});

test.each([
  ["kakuro", { text: "pattern:\n????\n?#?.\n????\n????", symmetry: "mirror" }, "r2c4 is to be filled and r2c2 is not"],
  ["tapa-shape-division", { side: 10, symmetry: "rotational" }, "the cell opposite a clue is shaded"],
  ["tapa-shape-division", { side: 6, symmetry: "full" }, "try mirror symmetry"],
  ["lits", { text: "solution:\n##.\n##.\n..." }, "The 2×2 square at r1c1 is all shaded"],
  ["lits", { text: "solution:\n####\n...#\n...." }, "no connected tetrominoes"],
  ["lits", { text: "solution:\n####\n....\n....", symmetry: "rotational" }, "symmetric"],
  ["spiral-galaxies", { text: "solution:\na a b\na c b\nd d b" }, "its solution breaks a rule"],
  ["pills", { text: "solution:\n1 1 1\n2 2 ." }, "The pill 2 has 2 cells"],
  ["pills", { text: "progress:\n9 ? ?\n? ? ?", supplied: { pills: "1 2" } }, "the pill 9 is not in the list"],
  ["lits", { side: 7, symmetry: "rotational" }, "the middle region"],
  ["magnets", { text: "solution:\n+ +\n- -" }, "Two + signs share an edge"],
  ["starry-road", { side: 9, symmetry: "rotational" }, "middle region twice"],
  ["starry-road", { side: 8, symmetry: "mirror" }, "two stars in a row"],
])("%s refuses %o", async (id, options, reason) => {
  expect(await make(id, options)).toMatchObject({ status: "impossible", reason: expect.stringContaining(reason) });
});

test("a layout without clues is changed until it is hard", async () => {
  expect(await make("lits", { side: 7, difficulty: "hard" })).toMatchObject({ difficulty: "hard" });
});
