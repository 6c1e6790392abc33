import { lineName, linesFrom } from "@gp/grid";
import { FALSE, type Model, requireTotal, TECHNIQUES, totalWords } from "@gp/solver";
import type { Coins } from "./parse.js";
import type { CoinsVariables } from "./solve.js";

const SIDES = [
  ["left", "top", "rows", "columns"],
  ["top", "left", "columns", "rows"],
] as const;

const worthOf = (totals: readonly (number | null)[], unknown: number): number =>
  totals.reduce((sum: number, total) => sum + (total ?? unknown), 0);

/** The requirements in `body` follow from all the totals together. */
function underAllTotals(model: Model, puzzle: Coins, body: () => void): void {
  let nested = body;
  for (const [side] of SIDES) {
    puzzle[side].forEach((total, index) => {
      const inner = nested;
      if (total !== null) nested = () => model.clue(side, index, inner);
    });
  }
  model.rule("total", nested);
}

/** Rows and columns add up the same coins. Search alone would take very long to see that they cannot. */
export function requireSidesToAgree(model: Model, puzzle: Coins): void {
  for (const [side, across, lines, others] of SIDES) {
    const least = worthOf(puzzle[side], Math.min(...puzzle.coins) * puzzle[others]);
    const most = worthOf(puzzle[across], Math.max(...puzzle.coins) * puzzle[lines]);
    if (least <= most) continue;
    const broken = (): string =>
      `the ${lines} add up to ${puzzle[side].includes(null) ? "at least " : ""}${least}, but the ${others} to ${puzzle[across].includes(null) ? "at most " : ""}${most}`;
    underAllTotals(model, puzzle, () =>
      model.instance(
        () => ({ name: "the worth of all the coins", technique: TECHNIQUES.wholeBoard, broken }),
        () => model.require(FALSE),
      ),
    );
  }
}

/** Where just one line has no total, it is worth what the others leave over. */
export function teach(model: Model, { values }: CoinsVariables, puzzle: Coins): void {
  requireSidesToAgree(model, puzzle);
  for (const [side, across, lines, others] of SIDES) {
    const index = puzzle[side].indexOf(null);
    if (index < 0 || puzzle[side].includes(null, index + 1) || puzzle[across].includes(null)) continue;
    const [all, rest] = [worthOf(puzzle[across], 0), worthOf(puzzle[side], 0)];
    const cells = linesFrom(puzzle, side)[index];
    const terms = cells.map((cell) => values[cell]);
    const name = lineName(side, index);
    const words = totalWords({ name: "it", cells, term: "coin" }, terms, all - rest);
    const start = `${name} is worth ${all - rest} (the ${others} add up to ${all}, and the other ${lines} to ${rest}), so`;
    underAllTotals(model, puzzle, () =>
      model.instance(
        () => ({
          name,
          cells,
          technique(position) {
            const { cost } = words.technique(position);
            return { name: "missing total", cost: Math.max(cost, TECHNIQUES.wholeBoard.cost) };
          },
          explain: (view) => `${start} ${words.explain(view)}`,
          broken: (view) => `${start} ${words.broken(view)}`,
        }),
        () => requireTotal(model, terms, all - rest),
      ),
    );
  }
}
