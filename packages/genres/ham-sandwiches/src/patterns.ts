import { listed } from "@gp/genre";
import { cellName, type Grid, lineName } from "@gp/grid";
import {
  type Automaton,
  counted,
  type LinePlace,
  type Model,
  REJECT,
  type Technique,
  teachAccepted,
  techniqueOfWays,
  type Ways,
} from "@gp/solver";
import { FOOD_NAMES, type Food, type HamSandwiches } from "./parse.js";
import { CONTENTS, type Content, readSandwich, type Sandwich, sandwichesOf } from "./sandwich.js";
import type { HamSandwichesVariables } from "./solve.js";
import { clueName, marksUsed } from "./words.js";

/** A line that takes more is too long for a person to go through. */
const MOST_ARCS = 5000;
const MOST_WAYS_SORTED = 500;
const MOST_PLACES_LISTED = 6;
const FEW_PLACES = 3;
const PLACES: Technique = { name: "places for a sandwich", cost: 3 };
const MANY_PLACES: Technique = { name: "many places for a sandwich", cost: 5 };
const BOTH_ENDS: Technique = { name: "both ends", cost: 5 };

type Filling = readonly (Food | ".")[];

/** A clue together with the hams and breads that its line must hold, and the clues at both ends of a line together. */
export function teach(model: Model, { contents }: HamSandwichesVariables, puzzle: HamSandwiches): void {
  const clues = sandwichesOf(puzzle);
  const fill = ({ side, index, cells }: Sandwich, automaton: Automaton, words: LinePlace<Food | ".">): void =>
    model.clue(side, index, () =>
      teachAccepted(
        model,
        cells.map((cell) => contents[cell]),
        automaton,
        MOST_ARCS,
        words,
      ),
    );
  model.rule("set", () =>
    model.rule("sandwich", () => {
      for (const clue of clues) {
        fill(clue, fillings(puzzle, clue), placeWords(puzzle, contents, clue));
        const farSide = clue.side === "top" ? "bottom" : clue.side === "left" ? "right" : undefined;
        const far = clues.find(({ side, index }) => side === farSide && index === clue.index);
        if (far)
          model.clue(far.side, far.index, () => fill(clue, fillings(puzzle, clue, far), bothEndsWords(clue, far)));
      }
    }),
  );
}

/** The ways to fill a line with its set and a sandwich, and perhaps the sandwich that is seen from its `far` end. */
function fillings(puzzle: HamSandwiches, near: Sandwich, far?: Sandwich): Automaton {
  const { length } = near.cells;
  const base = length + 4;
  const [first, last] = [readSandwich(near.hams), readSandwich(far?.hams ?? 0)];
  // A state is four digits: the hams and the breads so far, and the state of each sandwich.
  function next(state: number, option: number, place: number): number {
    const digit = (power: number): number => Math.floor(state / base ** power) % base;
    const hams = digit(0) + Number(CONTENTS[option] === "H");
    const breads = digit(1) + Number(CONTENTS[option] === "B");
    const lack = puzzle.hams - hams + puzzle.breads - breads;
    if (hams > puzzle.hams || breads > puzzle.breads || lack > length - 1 - place) return REJECT;
    const ofFirst = first.next(digit(2), option, place);
    // The far sandwich starts at the last bread but one.
    const ofLast = far && breads >= puzzle.breads - 1 ? last.next(digit(3), option, place) : last.start;
    return ofFirst === REJECT || ofLast === REJECT ? REJECT : hams + base * (breads + base * (ofFirst + base * ofLast));
  }
  return { start: 0, next };
}

const noun = (food: Food | "."): string => (food === "." ? "empty" : FOOD_NAMES[food]);

function placeWords(puzzle: HamSandwiches, contents: Grid<Content>, clue: Sandwich): LinePlace<Food | "."> {
  const { cells, hams } = clue;
  function spanOf(way: Filling): string {
    const first = way.indexOf("B");
    const ends = [cells[first], cells[way.indexOf("B", first + 1)]].sort((one, other) => one - other);
    return ends.map((cell) => cellName(puzzle, cell)).join("–");
  }
  const spansIn = ({ count, list }: Ways<Food | ".">): string[] | undefined =>
    count > MOST_WAYS_SORTED ? undefined : [...new Set(list().map(spanOf))].sort();
  const outside = puzzle.hams - hams;
  const sandwich = `with ${counted(outside, "ham")} outside it, the sandwich of ${clueName(clue)}`;
  return {
    name: clueName(clue),
    cells,
    technique(ways) {
      const spans = spansIn(ways);
      return spans ? (spans.length <= FEW_PLACES ? PLACES : MANY_PLACES) : techniqueOfWays(ways.count);
    },
    explain(ways, { claim }) {
      const spans = spansIn(ways);
      if (spans?.length === 1) return `${sandwich} can only span ${spans[0]}, so ${claim}`;
      const where =
        spans && spans.length <= MOST_PLACES_LISTED
          ? `can span ${listed(spans, "or")}`
          : `has ${spans?.length ?? "many"} places`;
      return `${sandwich} ${where}. ${spans?.length === 2 ? "Either way" : "In every case"}, ${claim}`;
    },
    broken(view) {
      if (outside < 0) return `${clueName(clue)} asks for more than the ${counted(puzzle.hams, "ham")} of a line`;
      const marks = marksUsed(view, contents, cells);
      return `${sandwich} fits nowhere${marks && `, as ${marks}`}`;
    },
  };
}

const bothEndsWords = (near: Sandwich, far: Sandwich): LinePlace<Food | "."> => ({
  name: `${lineName(near.side, near.index)} with the ${near.hams} at its ${near.side} and the ${far.hams} at its ${far.side}`,
  cells: near.cells,
  noun,
  technique: ({ count }) => ({ ...BOTH_ENDS, cost: Math.max(BOTH_ENDS.cost, techniqueOfWays(count).cost) }),
});
