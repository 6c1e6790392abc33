import { FALSE } from "@gp/engine";
import type { Cell } from "@gp/grid";
import { TECHNIQUES } from "../instance.js";
import type { Model } from "../model.js";

interface Run {
  readonly cells: readonly Cell[];
  readonly sum: number | undefined;
}

/** A pattern: the runs across and the runs down, which each cover the same cells once, add up to the same. */
export function teachBothWays(model: Model, across: readonly Run[], down: readonly Run[]): void {
  model.pattern(() => {
    const [one, other] = [across, down].map((runs) => runs.reduce((total, { sum = Number.NaN }) => total + sum, 0));
    if (one === other || Number.isNaN(one + other)) return;
    const cells = across.flatMap((run) => run.cells);
    const broken = (): string => `the sums across add up to ${one}, but the sums down to ${other}`;
    model.region(cells, () =>
      model.instance(
        () => ({ name: "all the sums", cells, technique: TECHNIQUES.wholeBoard, broken }),
        () => model.require(FALSE),
      ),
    );
  });
}
