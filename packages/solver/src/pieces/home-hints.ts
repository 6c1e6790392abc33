import { type Literal, not } from "@gp/engine";
import { blocks, type Cell, cellName, type Grid, makeGrid, type Size } from "@gp/grid";
import { counted, type Instance, type Position, type View } from "../instance.js";
import type { Model } from "../model.js";
import { requireSomeCases } from "./agreement.js";
import type { RegionPatterns, RegionPieces } from "./homes.js";
import { type PieceKind, type PiecePlace, usesOf } from "./pieces.js";

const ELBOW = { name: "elbow", cost: 3 };
const TWO_REGIONS = { name: "two regions", cost: 4 };
const TWO_ROOMY_REGIONS = { name: "two roomy regions", cost: 7 };
const MOST_PLACES_LISTED = 3;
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
  /** What its piece is called. */
  readonly noun: string;
  readonly name: string;
  readonly cells: readonly Cell[];
  readonly candidates: readonly Candidate[];
}

const regionName = (size: Size, home: readonly Cell[] = []): string => `the region at ${cellName(size, home[0])}`;

export function regionPatterns(model: Model, pieces: RegionPieces): RegionPatterns {
  const { layout, occupied } = pieces;
  const blocksAt = makeGrid(layout, (): (readonly Cell[])[] => []);
  for (const block of blocks(layout)) for (const cell of block) blocksAt[cell].push(block);
  const regions = pieces.byRegion.map((kind) => regionOf(model, pieces, blocksAt, kind));
  return {
    avoidBlocks: (region) => avoidBlocks(model, occupied, regions[region]),
    clearElbows: (region) => clearElbows(model, occupied, regions[region]),
    reachOut: (region) => reachOut(model, occupied, regions[region]),
    suitNeighbour: (region, next) => suitNeighbour(model, layout, regions[region], regions[next]),
  };
}

function regionOf(
  model: Model,
  pieces: RegionPieces,
  blocksAt: Grid<(readonly Cell[])[]>,
  { home = [], places }: PieceKind,
): Region {
  const { layout: puzzle, noun } = pieces;
  const candidates = places.map((place) => {
    const { cells } = place;
    model.spend(cells.length);
    const gaps = [...new Set(cells.flatMap((cell) => blocksAt[cell]))]
      .map((block) => block.filter((cell) => !cells.includes(cell)))
      .filter((gap) => gap.every((cell) => puzzle.regions[cell] !== puzzle.regions[home[0]]));
    return { ...place, ...pieces.surroundingsOf(place), gaps };
  });
  return { noun, name: regionName(puzzle, home), cells: home, candidates };
}

/** The claim of a step that only rules out some places in a region, with the region named once. */
function ruledOut(view: View, region: string, places: readonly PiecePlace[]): string | undefined {
  const out = places.filter(({ used }) => view.concludes(not(used)));
  if (out.length === 0 || view.claim.includes("shaded")) return undefined;
  const spots = out.map(({ label, cells }) => `the ${label} at ${view.name(cells)}`);
  return `which rules out ${counted(out.length, "place")} in ${region}${out.length > MOST_PLACES_LISTED ? "" : ` (${spots.join("; ")})`}`;
}

export function likeShapesWords({ layout: size, noun }: RegionPieces, pair: readonly PieceKind[]): Instance {
  const settled = ({ uses }: View): PiecePlace[] =>
    pair.flatMap(({ places }) => places.filter(({ used }) => uses(used)));
  const regions = `the regions at ${pair.map(({ home = [] }) => cellName(size, home[0])).join(" and ")}`;
  return {
    name: "the rule that like shapes do not touch",
    cells: pair.flatMap(({ home = [] }) => home),
    clash: `touch a ${noun} of the same shape`,
    explain(view) {
      const [place] = settled(view);
      const other = pair.find((kind) => kind !== place?.kind);
      if (!place || !other) return undefined;
      const claim = ruledOut(view, regionName(size, other.home), other.places) ?? `so ${view.claim}`;
      return `the ${place.label} at ${view.name(place.cells)} may not touch another ${place.label}, ${claim}`;
    },
    broken: (view) => `two ${settled(view)[0]?.label ?? "like"} shapes touch, in ${regions}`,
  };
}

function avoidBlocks(model: Model, shaded: Grid<Literal>, { noun, name, cells, candidates }: Region): void {
  const words = () => ({
    name: "the rule against 2×2 blocks",
    cells,
    clash: "fill a 2×2 block",
    explain(view: View) {
      const { uses, name: nameOf, claim } = view;
      const around = [...new Set(candidates.flatMap(({ gaps }) => gaps.flat()))].filter((cell) => uses(shaded[cell]));
      const block = `a 2×2 block${around.length > 0 ? ` with ${nameOf(around, "or")}` : ""}`;
      const out = ruledOut(view, name, candidates);
      return out ? `no ${noun} may fill ${block}, ${out}` : `the ${noun} of ${name} may not fill ${block}, so ${claim}`;
    },
    broken: () => `the ${noun} of ${name} fills a 2×2 block with the shaded cells beside it`,
  });
  model.instance(words, () => {
    for (const { used, gaps } of candidates)
      for (const gap of gaps) model.forbid(used, ...gap.map((cell) => shaded[cell]));
  });
}

function clearElbows(model: Model, shaded: Grid<Literal>, { noun, name, cells, candidates }: Region): void {
  const cases = candidates.map(({ used, elbows }) => ({ used, effects: elbows.map((cell) => not(shaded[cell])) }));
  const elbows = [...new Set(candidates.flatMap((each) => each.elbows))];
  model.instance(
    () => ({
      name: `the elbow of the ${noun} of ${name}`,
      cells,
      technique: ELBOW,
      explain: ({ concludes, name: nameOf, claim }) =>
        `wherever the ${noun} of ${name} lies, it shades three cells of a 2×2 block with ${nameOf(elbows.filter((cell) => concludes(not(shaded[cell]))))}, so ${claim}`,
      broken: ({ knows }) =>
        candidates.every(({ used }) => knows(not(used)))
          ? `the ${noun} of ${name} has no place left`
          : `every place left for the ${noun} of ${name} fills a 2×2 block`,
    }),
    () => requireSomeCases(model, cases),
  );
}

function reachOut(model: Model, shaded: Grid<Literal>, { noun, name, cells, candidates }: Region): void {
  model.instance(
    () => ({
      name: "the rule that all shaded cells connect",
      cells,
      clash: "be cut off from the others",
      explain(view) {
        const out = ruledOut(view, name, candidates);
        return out
          ? `a ${noun} must touch another to connect, ${out}`
          : `the ${noun} of ${name} must touch another to connect, and has only one cell left beside it, so ${view.claim}`;
      },
      broken: () => `the ${noun} of ${name} is cut off from all the others`,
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

function suitNeighbour(model: Model, puzzle: RegionPieces["layout"], region: Region, next: Region): void {
  const { noun } = region;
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
          return `only one place for the ${noun} of ${next.name} neither fills a 2×2 block with that of ${region.name} nor touches it with the same shape, so ${view.claim}`;
        const spots = out.map(({ cells }) => view.name(cells));
        const those =
          out.length > MOST_PLACES_AT_A_GLANCE
            ? `in any of ${out.length} places along their border`
            : `at ${spots.join("; or at ")}`;
        const { length } = left(view);
        const result = view.claim.includes("shaded")
          ? view.claim
          : `${out.length === 1 ? "that place is" : "those places are"} ruled out`;
        return `if the ${noun} of ${region.name} lay ${those}, then ${length === 1 ? "the one place" : `each of the ${length} places`} left in ${next.name} would ${clash(view, out)}. So ${result}`;
      },
      broken: (view) =>
        `wherever the ${noun} of ${next.name} lies next to that of ${region.name}, it would ${clash(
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
