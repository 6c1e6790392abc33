import { type Cell, cellName, type Size } from "@gp/grid";
import { counted, type Instance, not, type PieceKind, type PiecePlace, TECHNIQUES, type View } from "@gp/solver";

export const regionName = (size: Size, home: readonly Cell[] = []): string =>
  `the region at ${cellName(size, home[0])}`;

export const tetrominoOf = (size: Size, home: readonly Cell[]): PieceKind => ({
  noun: () => `tetromino of ${regionName(size, home)}`,
  misfit: () =>
    home.length < 4
      ? `${regionName(size, home)} has only ${counted(home.length, "cell")}, so it is too small for a tetromino`
      : `no L, I, T or S fits in ${regionName(size, home)}`,
  count: 1,
  home,
  places: [],
});

const MOST_PLACES_LISTED = 3;

/** The claim of a step that only rules out some places in a region, with the region named once. */
export function ruledOut(view: View, region: string, places: readonly PiecePlace[]): string | undefined {
  const out = places.filter(({ used }) => view.concludes(not(used)));
  if (out.length === 0 || view.claim.includes("shaded")) return undefined;
  const spots = out.map(({ label, cells }) => `the ${label} at ${view.name(cells)}`);
  return `which rules out ${counted(out.length, "place")} in ${region}${out.length > MOST_PLACES_LISTED ? "" : ` (${spots.join("; ")})`}`;
}

export const holeWords = (cell: Cell): Instance => ({
  name: "the rule that only regions are shaded",
  cells: [cell],
  technique: TECHNIQUES.evident,
  broken: ({ name }) => `${name([cell])} is shaded, but lies in no region`,
});

export function likeShapesWords(size: Size, pair: readonly PieceKind[]): Instance {
  const settled = ({ uses }: View): PiecePlace[] =>
    pair.flatMap(({ places }) => places.filter(({ used }) => uses(used)));
  const regions = `the regions at ${pair.map(({ home = [] }) => cellName(size, home[0])).join(" and ")}`;
  return {
    name: "the rule that like shapes do not touch",
    cells: pair.flatMap(({ home = [] }) => home),
    clash: "touch a tetromino of the same shape",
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
