import { type Cell, cellName, type Size } from "@gp/grid";
import { type Instance, type PieceKind, type PiecePlace, TECHNIQUES, type View } from "@gp/solver";

export const regionName = (size: Size, home: readonly Cell[] = []): string =>
  `the region at ${cellName(size, home[0])}`;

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
    explain(view) {
      const [place] = settled(view);
      return (
        place &&
        `the ${place.label} at ${view.name(place.cells)} may not touch another ${place.label}, so ${view.claim}`
      );
    },
    broken: (view) => `two ${settled(view)[0]?.label ?? "like"} shapes touch, in ${regions}`,
  };
}
