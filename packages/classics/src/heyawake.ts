import {
  cellsField,
  checkApart,
  checkConnected,
  checkCount,
  defineGenre,
  defineRules,
  drawEach,
  drawRegions,
  type Genre,
  type Puzzle,
  regionsField,
  type Shaded,
  shadingKey,
  shadingSolution,
  textIn,
  type Variables,
  wholeNumber,
} from "@gp/genre";
import {
  type Cell,
  cellCount,
  columnsOf,
  type Grid,
  nameCells,
  neighbours,
  type Place,
  type Regions,
  regionPlaces,
  rowsOf,
  runsOf,
} from "@gp/grid";
import {
  fitApart,
  forbidAdjacent,
  forbidLongRuns,
  forbidWalls,
  requireCount,
  type Shading,
  shading,
  shadingPicture,
} from "@gp/solver";

export interface Heyawake extends Puzzle {
  readonly regions: Regions;
  readonly grid: Grid<number | null>;
}

/** For each cell, its region. */
function roomsOf(puzzle: Heyawake): Place[] {
  const rooms = regionPlaces(puzzle, puzzle.regions);
  return puzzle.regions.map((region) => rooms[region ?? 0]);
}

const numbered = ({ grid }: Heyawake, { cells }: Place): Cell[] => cells.filter((cell) => grid[cell] !== null);

const rules = defineRules<Heyawake, Shaded>({
  id: "heyawake",
  name: "Heyawake",
  aliases: ["heyawacky"],
  rules: {
    apart: "Shade some cells, of which no two share an edge.",
    connected: "All unshaded cells are connected along their edges.",
    number: "A number counts the shaded cells of its region.",
    run: "No straight run of unshaded cells crosses two borders.",
  },
  example: `\
genre: heyawake
regions:
  a a a a b c
  a a a a b c
  d e f g h h
  d e f g i i
  d j k k k k
  d j l l l l
grid:
  . . . . . 0
  . . . . . .
  . . . . . .
  . . . . . .
  . 0 . . . .
  . . 0 . . .
answer-rows: 1 3
solution:
  . . . # . .
  . # . . # .
  . . # . . .
  # . . # . #
  . . # . # .
  # . . . . .
answer: XXXOXX, XXOXXX
`,
  fields: { regions: regionsField(), grid: cellsField(wholeNumber()) },
  faultOf(puzzle) {
    const index = regionPlaces(puzzle, puzzle.regions).flatMap((room) => numbered(puzzle, room)[1] ?? [])[0];
    return index === undefined ? undefined : { field: "grid", index, message: "a region has at most one number" };
  },
  solution: shadingSolution,
  key: shadingKey(),
  *validate(puzzle, shaded) {
    const { regions, grid } = puzzle;
    yield* checkApart(puzzle, shaded, neighbours(puzzle), "shaded cells");
    yield* checkConnected(puzzle, (cell) => !shaded[cell], "unshaded cells");
    for (const room of regionPlaces(puzzle, regions))
      for (const cell of numbered(puzzle, room))
        yield* checkCount("number", room, shaded, grid[cell] ?? 0, "shaded cell");
    for (const line of [...rowsOf(puzzle), ...columnsOf(puzzle)]) {
      for (const cells of runsOf(line, (cell) => !shaded[cell])) {
        let borders = 0;
        for (let index = 1; index < cells.length; index++)
          if (regions[cells[index]] !== regions[cells[index - 1]]) borders++;
        if (borders > 1)
          yield { rule: "run", message: `The run ${nameCells(puzzle, cells)} crosses ${borders} borders.`, cells };
      }
    }
  },
  draw: (puzzle) => ({
    gridLines: "solid",
    items: [
      ...drawRegions(puzzle, puzzle.regions),
      ...drawEach(puzzle.grid, (number, cell) => textIn(puzzle, cell, number)),
    ],
  }),
  cluesOf: (puzzle, shaded) => ({
    grid: roomsOf(puzzle).map((room, cell) =>
      cell === (numbered(puzzle, room)[0] ?? room.cells[0]) ? room.cells.filter((each) => shaded[each]).length : null,
    ),
  }),
});

const LARGEST_ROOM = 18;

export const heyawake: Genre<Heyawake, Shaded, Variables & { readonly shaded: Shading }> = defineGenre(rules, {
  build(model, puzzle) {
    const shaded = shading(model, puzzle);
    const rooms = roomsOf(puzzle);
    const eachNumber = (body: (room: Place, number: number) => void): void =>
      model.rule("number", () => model.clues("grid", puzzle.grid, (number, cell) => body(rooms[cell], number)));
    eachNumber((room, number) => requireCount(model, room, shaded, number));
    model.rule("apart", () => {
      forbidAdjacent(model, puzzle, shaded);
      eachNumber((room, number) => fitApart(model, room, shaded, number, neighbours(puzzle)));
    });
    model.rule("run", () => forbidLongRuns(model, puzzle, puzzle.regions, shaded));
    model.rule("connected", () => forbidWalls(model, puzzle, shaded));
    return { shaded, picture: shadingPicture(shaded) };
  },
  generator: {
    size: { rows: 10, columns: 10 },
    conventions: { density: 0.1 },
    rulesOfLayout: ["number", "run"],
    draft({ size, random, sketch, blank, sample, layouts }) {
      const regions = layouts.rectangles(LARGEST_ROOM);
      if (!regions) return undefined;
      const solution =
        sketch.solution ??
        sample(blank({ regions }), (model, { shaded }) => {
          // A full room says much with one number.
          for (const { cells } of random.shuffled(regionPlaces(size, regions)).slice(0, cellCount(size) / 20))
            model.count(
              cells.map((cell) => shaded[cell]),
              { min: Math.floor(0.42 * cells.length) },
            );
        });
      return solution && layouts.draftOf(regions, solution);
    },
    mend: (draft, rival, { layouts }) => layouts.cutAgainst(draft, rival),
    ease: (draft, cell, { layouts }) => layouts.cut(draft, cell),
    vary: (draft, cell, { layouts }) => layouts.retiled(draft, cell, LARGEST_ROOM),
  },
});
