import {
  CONNECTED,
  cellsField,
  checkClearClues,
  checkConnected,
  checkNo2x2,
  type Draft,
  defineGenre,
  defineRules,
  drawEach,
  type Genre,
  NO_2X2,
  numberOrAny,
  openEntries,
  type Puzzle,
  plural,
  runsKey,
  type Shaded,
  shadingSolution,
  textIn,
  type Variables,
} from "@gp/genre";
import {
  type Cell,
  cellName,
  cellsWhere,
  connectedGroups,
  type Grid,
  makeGrid,
  neighbours,
  type Random,
  randomIslands,
  reachFrom,
} from "@gp/grid";
import {
  forbidBlocks,
  requireConnected,
  requireSizedGroups,
  type Shading,
  shading,
  shadingPicture,
  unshaded,
} from "@gp/solver";

export interface Nurikabe extends Puzzle {
  readonly grid: Grid<number | "?" | null>;
}

const rules = defineRules<Nurikabe, Shaded>({
  id: "nurikabe",
  name: "Nurikabe",
  aliases: ["islands in the stream"],
  rules: {
    island: "Shade some cells. Each island of unshaded cells holds one clue, which is its size, or ? for any size.",
    connected: CONNECTED,
    "no-2x2": NO_2X2,
  },
  example: `\
genre: nurikabe
grid:
  . . . . . 5
  . 2 . . . .
  . . . . . .
  . . . 3 . .
  . . . . . .
  . . 2 . . 2
answer-rows: 1 3
solution:
  # # # # # .
  # . . # . .
  # # # # # .
  # . . . # .
  # # # # # #
  # . . # . .
answer: 5, 5
`,
  // Without one of its numbers it is another puzzle, and not a looser one, so they are layout.
  fields: { grid: cellsField(numberOrAny({ min: 1 }), () => false) },
  solution: shadingSolution,
  key: runsKey("run of shaded cells", (shaded) => shaded),
  *validate(puzzle, shaded) {
    yield* checkClearClues("island", puzzle, puzzle.grid, shaded);
    for (const cells of connectedGroups(puzzle, (cell) => !shaded[cell])) {
      const clues = cells.flatMap((cell) => puzzle.grid[cell] ?? []);
      if (clues.length === 1 && (clues[0] === "?" || clues[0] === cells.length)) continue;
      const has =
        clues.length === 1 ? `${plural(cells.length, "cell")}, not ${clues[0]}` : plural(clues.length, "clue");
      yield { rule: "island", message: `The island at ${cellName(puzzle, cells[0])} has ${has}.`, cells };
    }
    yield* checkConnected(puzzle, (cell) => shaded[cell]);
    yield* checkNo2x2(puzzle, (cell) => shaded[cell]);
  },
  draw: (puzzle) => ({
    gridLines: "solid",
    items: drawEach(puzzle.grid, (clue, cell) => textIn(puzzle, cell, clue)),
  }),
});

type Numbered = Draft<Nurikabe, Shaded>;

/** The draft, with the number of an island moved to one of its cells. */
function numberedAt({ puzzle, solution }: Numbered, cell: Cell): Numbered {
  const island = reachFrom(puzzle, [cell], (other) => !solution[other]);
  const grid = puzzle.grid.map((clue, other) => (island.includes(other) ? null : clue)).with(cell, island.length);
  return { puzzle: { ...puzzle, grid }, solution };
}

/** Moves a number to one of the cells or, now and then, shades it and numbers what is left of its island. */
function changedIn(draft: Numbered, cells: readonly Cell[], random: Random): Numbered | undefined {
  const { puzzle, solution } = draft;
  const [cell] = random.shuffled(cells.filter((each) => !solution[each]));
  if (cell === undefined) return undefined;
  if (random.chance(0.6)) return numberedAt(draft, cell);
  const sunk = { puzzle: { ...puzzle, grid: puzzle.grid.with(cell, null) }, solution: solution.with(cell, true) };
  const beside = neighbours(puzzle)[cell].filter((next) => !solution[next]);
  return beside.reduce<Numbered>(numberedAt, sunk);
}

export const nurikabe: Genre<Nurikabe, Shaded, Variables & { readonly shaded: Shading }> = defineGenre(rules, {
  build(model, puzzle) {
    const shaded = shading(model, puzzle);
    const land = unshaded(model, shaded);
    model.rule("island", () => requireSizedGroups(model, puzzle, land, puzzle.grid, { isRestConnected: true }));
    model.rule("no-2x2", () => forbidBlocks(model, puzzle, shaded));
    model.rule("connected", () => requireConnected(model, puzzle, shaded));
    return { shaded, picture: shadingPicture(shaded) };
  },
  generator: {
    size: { rows: 10, columns: 10 },
    standing: {
      layoutAt: openEntries,
      homesIn: (shaded, size) => connectedGroups(size, (cell) => !shaded[cell]),
      told: (draft) => cellsWhere(draft.puzzle.grid, Boolean).reduce(numberedAt, draft),
    },
    draft({ size, random, blank, checkTime }) {
      const islands = randomIslands(size, [2, 3, 3, 4, 5, 6, 7, 9], random, checkTime);
      const land = new Set(islands.flat());
      const bare = { puzzle: blank(), solution: makeGrid(size, (cell) => !land.has(cell)) };
      return islands.map(random.pick).reduce<Numbered>(numberedAt, bare);
    },
    mend: (draft, rival, { random }) => changedIn(draft, cellsWhere(rival, Boolean), random),
    ease: (draft, cell, { size, random }) => changedIn(draft, reachFrom(size, [cell], undefined, 1), random),
  },
});
