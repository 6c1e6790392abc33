import type { Cell, Grid } from "@gp/grid";
import { type Automaton, type LinePlace, type Model, REJECT, teachAccepted } from "@gp/solver";
import { type Count, giving, type PlateLine, plateLines, requireSurplus, type Sign, surplusOf } from "./lines.js";
import type { Magnets, Pole } from "./parse.js";
import {
  balanceWords,
  emptyCellWords,
  fillingWords,
  type Minds,
  plateCountWords,
  stretchWords,
} from "./pattern-words.js";
import type { MagnetsVariables } from "./solve.js";

/** A line that takes more is too long for a person to go through. */
const MOST_ARCS = 3000;

/** What solvers get from the counts of a line, beyond seeing that it is full or has no cell to spare. */
export function teach(model: Model, { signs }: MagnetsVariables, puzzle: Magnets): void {
  function given(rules: readonly string[], counts: readonly Count[], body: () => void): void {
    if (rules.length > 0) model.rule(rules[0], () => given(rules.slice(1), counts, body));
    else if (counts.length > 0) model.clue(counts[0].field, counts[0].index, () => given([], counts.slice(1), body));
    else model.rule("count", body);
  }
  function balance(band: readonly PlateLine[], rim: readonly Cell[], surplus: number): void {
    given(
      ["plate"],
      band.flatMap(({ counts }) => counts),
      () =>
        model.instance(
          () => balanceWords(signs, band, rim, surplus),
          () => requireSurplus(model, signs, rim, surplus),
        ),
    );
  }

  plateLines(puzzle).forEach((line, index, lines) => {
    const { cells, counts, along, across, depth } = line;
    const own = cells.map((cell) => signs[cell]);
    const fill = (some: readonly Count[], minds: Minds, words: LinePlace<Pole | ".">): void =>
      given(minds === "plates" ? ["plate", "like-poles"] : ["like-poles"], some, () =>
        teachAccepted(model, own, fillings(signs, line, some, minds), MOST_ARCS, words),
      );
    for (const count of counts) {
      fill([count], "cells", stretchWords(signs, line, count, "cells"));
      if (along.length === 0) continue;
      given(["plate"], [count], () =>
        model.instance(
          () => plateCountWords(signs, line, count),
          () => model.count(giving(signs, line, count.pole), count.count),
        ),
      );
      fill([count], "plates", stretchWords(signs, line, count, "plates"));
    }
    if (counts.length < 2) return;

    const spare = cells.length - counts[0].count - counts[1].count;
    const isEmpty = (cell: Cell) => signs[cell].is(".");
    given([], counts, () =>
      model.instance(
        () => emptyCellWords(signs, line, spare, "cells"),
        () => model.count(cells.map(isEmpty), spare),
      ),
    );
    // A plate along the line takes two of its empty cells at once.
    const weights = cells.map((cell, place) => (along.includes(cell) ? 2 : along.includes(cells[place - 1]) ? 0 : 1));
    if (along.length > 0)
      given(["plate"], counts, () =>
        model.instance(
          () => emptyCellWords(signs, line, spare, "plates"),
          () => model.sum(cells.map(isEmpty), weights, spare),
        ),
      );
    balance([line], across, surplusOf(counts));
    if (depth > 1) balance(lines.slice(index + 1 - depth, index + 1), line.rim, line.surplus);
    fill(counts, "plates", fillingWords(line));
  });
}

/** The ways to meet some counts of a line with no like signs side by side. */
function fillings(
  signs: Grid<Sign>,
  { cells, along, across }: PlateLine,
  counts: readonly Count[],
  minds: Minds,
): Automaton {
  const base = cells.length + 1;
  const { values } = signs[cells[0]];
  const isSecondHalf = cells.map((_, place) => along.includes(cells[place - 1]));
  const isInPlate = cells.map((cell, place) => isSecondHalf[place] || along.includes(cell) || across.includes(cell));
  // A state is the last sign's option, and how many signs each count has had.
  function next(state: number, option: number, place: number): number {
    const [last, sign] = [values[state % values.length], values[option]];
    const isBound = minds === "plates";
    if (isBound && (isSecondHalf[place] ? (sign === ".") !== (last === ".") : sign !== "." && !isInPlate[place]))
      return REJECT;
    if (sign === last && (isBound ? sign !== "." : sign === counts[0].pole)) return REJECT;
    let tally = Math.floor(state / values.length);
    for (let digit = 0, unit = 1; digit < counts.length; digit++, unit *= base) {
      if (sign === counts[digit].pole) tally += unit;
      const lack = counts[digit].count - (Math.floor(tally / unit) % base);
      if (lack < 0 || 2 * lack > cells.length - place) return REJECT;
    }
    return values.length * tally + option;
  }
  return { start: values.indexOf("."), next };
}
