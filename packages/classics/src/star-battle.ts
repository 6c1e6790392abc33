import {
  checkApart,
  checkCount,
  defineGenre,
  defineRules,
  drawRegions,
  firstColumnKey,
  type Genre,
  markedSolution,
  type Puzzle,
  regionsField,
  type Shaded,
  symbolIn,
  type Variables,
  valueField,
  wholeNumber,
} from "@gp/genre";
import {
  cellsWhere,
  linePlaces,
  makeGrid,
  type Place,
  type Regions,
  regionPlaces,
  rowOf,
  type Size,
  touching,
} from "@gp/grid";
import {
  countLeftovers,
  fitApart,
  forbidTouching,
  requireCount,
  type Shading,
  shading,
  shadingPicture,
  teachWaysToFit,
  weighRegions,
} from "@gp/solver";

export interface StarBattle extends Puzzle {
  readonly stars: number;
  readonly regions: Regions;
}

const rules = defineRules<StarBattle, Shaded>({
  id: "star-battle",
  name: "Star Battle",
  aliases: ["two not touch", "sternenschlacht"],
  rules: {
    line: "Each row and each column holds the stated number of stars.",
    region: "So does each region.",
    apart: "Stars do not touch, even at a corner.",
  },
  example: `\
genre: star-battle
stars: 1
regions:
  a a a a a a
  b b b a a a
  b c c c d d
  b e c d d d
  b f f d d f
  f f f f f f
solution:
  . . . . . *
  * . . . . .
  . . . * . .
  . * . . . .
  . . . . * .
  . . * . . .
answer: 614253
`,
  fields: { stars: valueField(wholeNumber({ min: 1, max: 50 })), regions: regionsField() },
  solution: markedSolution({
    sign: "*",
    spellings: ["★", "☆", "⭐"],
    description: "holds a star",
    draw: (size, cell) => symbolIn(size, cell, "star"),
  }),
  key: firstColumnKey("a star", (stars, cell) => stars[cell]),
  *validate(puzzle, stars) {
    for (const line of linePlaces(puzzle)) yield* checkCount("line", line, stars, puzzle.stars, "star");
    for (const region of regionPlaces(puzzle, puzzle.regions))
      yield* checkCount("region", region, stars, puzzle.stars, "star");
    yield* checkApart(puzzle, stars, touching(puzzle), "stars");
  },
  draw: (puzzle) => ({
    gridLines: "solid",
    items: drawRegions(puzzle, puzzle.regions),
    legend: {
      title: "In each row, column and region",
      entries: [
        { kind: "text", text: `${puzzle.stars} ×` },
        { kind: "symbol", symbol: "star" },
      ],
    },
  }),
});

/** As many as a board of the size usually has. */
const starsFor = ({ rows }: Size): number => (rows < 9 ? 1 : Math.floor((rows - 1) / 4));

export const starBattle: Genre<StarBattle, Shaded, Variables & { readonly stars: Shading }> = defineGenre(rules, {
  build(model, puzzle) {
    const stars = model.call("star", shading(model, puzzle));
    const [lines, regions] = [linePlaces(puzzle), regionPlaces(puzzle, puzzle.regions)];
    const eachRegion = (body: (region: Place) => void): void =>
      model.rule("region", () => regions.forEach((region) => void model.region(region.cells, () => body(region))));
    model.rule("line", () => lines.forEach((line) => void requireCount(model, line, stars, puzzle.stars)));
    eachRegion((region) => requireCount(model, region, stars, puzzle.stars));
    model.rule("apart", () => {
      forbidTouching(model, puzzle, stars);
      eachRegion((region) => fitApart(model, region, stars, puzzle.stars, touching(puzzle)));
      for (const line of lines)
        model.rule("line", () => teachWaysToFit(model, line, stars, puzzle.stars, touching(puzzle)));
    });
    model.rule("line", () => model.rule("region", () => weighRegions(model, puzzle, puzzle.regions, stars)));
    return { stars, picture: shadingPicture(stars, "*") };
  },
  tune: (model, { stars }, puzzle) => countLeftovers(model, puzzle, puzzle.regions, stars, puzzle.stars),
  generator: {
    size: { rows: 10, columns: 10 },
    hasSymmetricLayouts: true,
    rulesOfLayout: ["region"],
    refuse: ({ rows, columns }) => (rows === columns && rows > 3 ? undefined : "the board is square, and at least 4×4"),
    refuseSymmetries: (_, symmetries) =>
      symmetries.some((each) => !each.flipsRows)
        ? "no stars that keep the rules are their own mirror image"
        : undefined,
    impliedBy: (solution, { rows }) => ({ stars: Math.ceil(cellsWhere(solution, Boolean).length / rows) || 1 }),
    draft({ size, blank, sample, layouts }) {
      const rowsOnly = blank({ stars: starsFor(size), regions: makeGrid(size, (cell) => rowOf(size, cell)) });
      const solution = sample(rowsOnly, (model, { stars }) => {
        for (const cells of layouts.drawn) requireCount(model, { name: "", cells }, stars, rowsOnly.stars);
      });
      const regions = solution && layouts.grown(cellsWhere(solution, Boolean), rowsOnly.stars);
      return solution && regions && { puzzle: { ...rowsOnly, regions }, solution };
    },
    mend: (draft, rival, { layouts }) => layouts.movedAgainst(draft, rival),
    ease: (draft, cell, { layouts }) => layouts.moved(draft, cell),
  },
});
