import { blocks, type Cell, cellName, type Grid, makeGrid, regionGraph } from "@gp/grid";
import {
  type Model,
  not,
  type PieceKind,
  type PiecePlace,
  type Position,
  requireSomeCases,
  type Shading,
  usesOf,
  type View,
} from "@gp/solver";
import type { Lits } from "./parse.js";
import type { LitsVariables } from "./solve.js";
import { surroundingsOf } from "./tetrominoes.js";
import { regionName, ruledOut } from "./words.js";

const ELBOW = { name: "elbow", cost: 3 };
const TWO_REGIONS = { name: "two regions", cost: 4 };
const TWO_ROOMY_REGIONS = { name: "two roomy regions", cost: 7 };
const MOST_PLACES_AT_A_GLANCE = 4;
/** Nobody goes through more pairs of places than this. */
const MOST_PAIRS = 10_000;

/** A place, with the cells of other regions around it. */
interface Candidate extends PiecePlace {
  readonly beside: readonly Cell[];
  readonly elbows: readonly Cell[];
  /** For each 2×2 block that other regions could help it to fill, the cells that they would give. */
  readonly gaps: readonly (readonly Cell[])[];
}

interface Region {
  readonly name: string;
  readonly cells: readonly Cell[];
  readonly candidates: readonly Candidate[];
}

/** The ways in which a solver thins out a region's tetrominoes. */
export function teach(model: Model, { shaded, tetrominoes }: LitsVariables, puzzle: Lits): void {
  const blocksAt = makeGrid(puzzle, (): (readonly Cell[])[] => []);
  for (const block of blocks(puzzle)) for (const cell of block) blocksAt[cell].push(block);
  const regions = tetrominoes.map((kind) => regionOf(model, puzzle, blocksAt, kind));
  const underTetromino = ({ cells }: Region, body: () => void): void =>
    model.rule("tetromino", () => model.region(cells, body));

  regionGraph(puzzle, puzzle.regions).forEach((borders, index) => {
    const region = regions[index];
    if (region.candidates.length === 0) return;
    model.rule("no-2x2", () => {
      avoidBlocks(model, shaded, region);
      underTetromino(region, () => clearElbows(model, shaded, region));
    });
    const other = regions[index === 0 ? 1 : 0];
    if (other) model.rule("connected", () => underTetromino(other, () => reachOut(model, shaded, region)));
    for (const next of borders.keys()) {
      underTetromino(regions[next], () =>
        model.rule("no-2x2", () =>
          model.rule("different-shapes", () => suitNeighbour(model, puzzle, region, regions[next])),
        ),
      );
    }
  });
}

function regionOf(
  model: Model,
  puzzle: Lits,
  blocksAt: Grid<(readonly Cell[])[]>,
  { home = [], places }: PieceKind,
): Region {
  const candidates = places.map((place) => {
    const { cells } = place;
    model.spend(cells.length);
    const gaps = [...new Set(cells.flatMap((cell) => blocksAt[cell]))]
      .map((block) => block.filter((cell) => !cells.includes(cell)))
      .filter((gap) => gap.every((cell) => puzzle.regions[cell] !== puzzle.regions[home[0]]));
    return { ...place, ...surroundingsOf(puzzle, cells), gaps };
  });
  return { name: regionName(puzzle, home), cells: home, candidates };
}

function avoidBlocks(model: Model, shaded: Shading, { name, cells, candidates }: Region): void {
  const words = () => ({
    name: "the rule against 2×2 blocks",
    cells,
    clash: "fill a 2×2 block",
    explain(view: View) {
      const { uses, name: nameOf, claim } = view;
      const around = [...new Set(candidates.flatMap(({ gaps }) => gaps.flat()))].filter((cell) => uses(shaded[cell]));
      const block = `a 2×2 block${around.length > 0 ? ` with ${nameOf(around, "or")}` : ""}`;
      const out = ruledOut(view, name, candidates);
      return out
        ? `no tetromino may fill ${block}, ${out}`
        : `the tetromino of ${name} may not fill ${block}, so ${claim}`;
    },
    broken: () => `the tetromino of ${name} fills a 2×2 block with the shaded cells beside it`,
  });
  model.instance(words, () => {
    for (const { used, gaps } of candidates)
      for (const gap of gaps) model.forbid(used, ...gap.map((cell) => shaded[cell]));
  });
}

function clearElbows(model: Model, shaded: Shading, { name, cells, candidates }: Region): void {
  const cases = candidates.map(({ used, elbows }) => ({ used, effects: elbows.map((cell) => not(shaded[cell])) }));
  const elbows = [...new Set(candidates.flatMap((each) => each.elbows))];
  model.instance(
    () => ({
      name: `the elbow of the tetromino of ${name}`,
      cells,
      technique: ELBOW,
      explain: ({ concludes, name: nameOf, claim }) =>
        `wherever the tetromino of ${name} lies, it shades three cells of a 2×2 block with ${nameOf(elbows.filter((cell) => concludes(not(shaded[cell]))))}, so ${claim}`,
      broken: ({ knows }) =>
        candidates.every(({ used }) => knows(not(used)))
          ? `the tetromino of ${name} has no place left`
          : `every place left for the tetromino of ${name} fills a 2×2 block`,
    }),
    () => requireSomeCases(model, cases),
  );
}

function reachOut(model: Model, shaded: Shading, { name, cells, candidates }: Region): void {
  model.instance(
    () => ({
      name: "the rule that all shaded cells connect",
      cells,
      clash: "be cut off from the other tetrominoes",
      explain(view) {
        const out = ruledOut(view, name, candidates);
        return out
          ? `a tetromino must touch another to connect, ${out}`
          : `the tetromino of ${name} must touch another to connect, and has only one cell left beside it, so ${view.claim}`;
      },
      broken: () => `the tetromino of ${name} is cut off from all the others`,
    }),
    () => {
      for (const { used, beside } of candidates)
        model.impliesAny(
          used,
          beside.map((cell) => shaded[cell]),
        );
    },
  );
}

/** A place needs one in the next region that neither is its like and touches it, nor fills a 2×2 block with it. */
function suitNeighbour(model: Model, puzzle: Lits, region: Region, next: Region): void {
  if (region.candidates.length * next.candidates.length > MOST_PAIRS) return;
  const areAlike = (one: Candidate, other: Candidate): boolean =>
    one.label === other.label && one.beside.some((cell) => other.cells.includes(cell));
  const fillBlock = (one: Candidate, other: Candidate): boolean =>
    one.gaps.some((gap) => gap.every((cell) => other.cells.includes(cell)));
  const left = ({ knows }: Position): Candidate[] => next.candidates.filter(({ used }) => !knows(not(used)));
  function clash(view: View, own: readonly Candidate[]): string {
    const always = (test: typeof areAlike): boolean =>
      own.every((one) => left(view).every((other) => test(one, other)));
    if (always(fillBlock)) return "fill a 2×2 block with it";
    return always(areAlike)
      ? "touch it and have the same shape"
      : "fill a 2×2 block with it, or touch it and have the same shape";
  }
  model.instance(
    () => ({
      name: `the regions at ${cellName(puzzle, region.cells[0])} and ${cellName(puzzle, next.cells[0])}`,
      cells: [...region.cells, ...next.cells],
      technique: (position) => (left(position).length <= MOST_PLACES_AT_A_GLANCE ? TWO_REGIONS : TWO_ROOMY_REGIONS),
      explain(view) {
        const out = region.candidates.filter(({ used }) => view.concludes(not(used)));
        if (out.length === 0)
          return `only one place for the tetromino of ${next.name} neither fills a 2×2 block with that of ${region.name} nor touches it with the same shape, so ${view.claim}`;
        const spots = out.map(({ cells }) => view.name(cells));
        const those =
          out.length > MOST_PLACES_AT_A_GLANCE
            ? `in any of ${out.length} places along their border`
            : `at ${spots.join("; or at ")}`;
        const { length } = left(view);
        const result = view.claim.includes("shaded")
          ? view.claim
          : `${out.length === 1 ? "that place is" : "those places are"} ruled out`;
        return `if the tetromino of ${region.name} lay ${those}, then ${length === 1 ? "the one place" : `each of the ${length} places`} left in ${next.name} would ${clash(view, out)}. So ${result}`;
      },
      broken: (view) =>
        `wherever the tetromino of ${next.name} lies next to that of ${region.name}, it would ${clash(
          view,
          region.candidates.filter(({ used }) => view.knows(used)),
        )}`,
    }),
    () => {
      for (const one of region.candidates) {
        model.spend(next.candidates.length);
        if (!one.beside.some((cell) => puzzle.regions[cell] === puzzle.regions[next.cells[0]])) continue;
        const suitable = next.candidates.filter((other) => !areAlike(one, other) && !fillBlock(one, other));
        if (suitable.length < next.candidates.length) model.impliesAny(one.used, usesOf(suitable));
      }
    },
  );
}
