import { type Literal, not } from "@gp/engine";
import { type Cell, edgesAround, neighbours } from "@gp/grid";
import { type Instance, TECHNIQUES, type View } from "../instance.js";
import type { Model } from "../model.js";
import { NOBODY, type SeededRegions, seedsByCell } from "./seeded.js";

/** Cells that borders and one region shut off from every other seed belong to that region, all at once. */
export function requireEnclosed(model: Model, { board, seeds, owners, joins }: SeededRegions, owner: number): void {
  const [adjacent, around] = [neighbours(board), edgesAround(board)];
  const seedAt = seedsByCell(board, seeds);
  const holds = owners.map((choice) => choice.is(owner));
  const name = seeds.nameOf(owner);
  const openIn = ({ uses, knows }: View): Cell[] =>
    pocketsIn(uses).flatMap(({ cells }) => cells.filter((cell) => !knows(holds[cell])));
  const reason = (view: View): string => `all but ${name} are walled off from ${view.name(openIn(view))}`;
  const describe = (): Instance => ({
    name: `the cells that ${name} encloses`,
    cells: seeds.cells[owner],
    technique: { ...TECHNIQUES.glance, name: "enclosed" },
    isScattered: true,
    explain(view) {
      const pocket = openIn(view);
      return pocket.length > 0
        ? `${reason(view)}, so ${pocket.length > 1 ? "they belong" : "it belongs"} to that region`
        : undefined;
    },
    broken(view) {
      const pocket = openIn(view);
      const isTaken = (cell: Cell): boolean => pocket.includes(cell) || view.knows(holds[cell]);
      const border = pocket.flatMap((cell) =>
        around[cell].filter((edge, place) => view.knows(not(joins[edge])) && isTaken(adjacent[cell][place])),
      )[0];
      const lost = pocket.filter((cell) => view.knows(not(holds[cell])));
      if (border !== undefined) return `${reason(view)}, and yet ${view.say([not(joins[border])])}`;
      return `${reason(view)}, and yet ${lost.length > 0 ? `it is ruled out at ${view.name(lost)}` : "taking them would cut another region in two"}`;
    },
  });

  /** The pieces without a seed that the rest of the board falls into, each with what shuts it in. */
  function pocketsIn(isTrue: (literal: Literal) => boolean): { cells: Cell[]; walls: Literal[] }[] {
    const isMet = holds.map(isTrue);
    return holds.flatMap((_, start) => {
      if (isMet[start]) return [];
      isMet[start] = true;
      const cells = [start];
      const walls: Literal[] = [];
      for (const cell of cells) {
        for (let place = 0; place < adjacent[cell].length; place++) {
          const next = adjacent[cell][place];
          const border = not(joins[around[cell][place]]);
          if (isTrue(holds[next])) walls.push(holds[next]);
          else if (isTrue(border)) walls.push(border);
          else if (!isMet[next]) {
            isMet[next] = true;
            cells.push(next);
          }
        }
      }
      return cells.every((cell) => seedAt[cell] === NOBODY) ? { cells, walls } : [];
    });
  }

  model.instance(describe, () =>
    model.propagator((search, guard) => {
      for (const literal of [...holds, ...joins.map(not)]) search.watch(literal);
      return {
        isSlow: true,
        propagate() {
          if (!search.isTrue(guard)) return;
          for (const { cells, walls } of pocketsIn((literal) => search.isTrue(literal)))
            for (const cell of cells) search.imply(holds[cell], [guard, ...walls]);
        },
      };
    }),
  );
}
