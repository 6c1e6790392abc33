import { regionGraph } from "@gp/grid";
import type { Model } from "@gp/solver";
import type { Lits } from "./parse.js";
import type { LitsVariables } from "./solve.js";

/** The ways in which a solver thins out a region's tetrominoes, each under the rules that it rests on. */
export function teach(model: Model, { tetrominoes }: LitsVariables, puzzle: Lits): void {
  const { byRegion } = tetrominoes;
  const underTetromino = (region: number, body: () => void): void =>
    model.rule("tetromino", () => model.region(byRegion[region].home ?? [], body));

  tetrominoes.teach(({ avoidBlocks, clearElbows, reachOut, suitNeighbour }) =>
    regionGraph(puzzle, puzzle.regions).forEach((borders, region) => {
      if (byRegion[region].places.length === 0) return;
      model.rule("no-2x2", () => {
        avoidBlocks(region);
        underTetromino(region, () => clearElbows(region));
      });
      if (byRegion.length > 1)
        model.rule("connected", () => underTetromino(region === 0 ? 1 : 0, () => reachOut(region)));
      for (const next of borders.keys()) {
        underTetromino(next, () =>
          model.rule("no-2x2", () => model.rule("different-shapes", () => suitNeighbour(region, next))),
        );
      }
    }),
  );
}
