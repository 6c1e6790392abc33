import { besideLine, columnOf, type Grid, type Line, lineName, rowOf, type Size } from "@gp/grid";
import { counted, countWords, type Instance, not, TECHNIQUES, type View } from "@gp/solver";
import { FOOD_NAMES, type Food, type HamSandwiches } from "./parse.js";
import type { Content, Sandwich } from "./sandwich.js";

export const clueName = ({ side, index, hams }: Sandwich): string => `the ${hams} ${besideLine(side, index)}`;

export const fitWords = ({ rows, columns, hams, breads }: HamSandwiches): Instance => ({
  name: "the grid",
  broken: () =>
    rows === columns
      ? `${counted(hams, "ham")} and ${counted(breads, "bread")} do not fit in a line of ${counted(rows, "cell")}`
      : `the grid has ${counted(rows, "row")} and ${counted(columns, "column")}, but must be square`,
});

/** The end of a sentence. It recalls what else is ruled out in the cells that the step decides. */
export function conclusion(view: View, contents: Grid<Content>, cells: Line): string {
  const decided = cells.map((cell) => contents[cell].literals).filter((literals) => literals.some(view.concludes));
  const barred = view.say(decided.flat().map(not).filter(view.uses));
  return `${barred && `. Also, ${barred}`}, so ${view.claim}`;
}

export function supplyWords(
  size: Size,
  contents: Grid<Content>,
  cells: Line,
  food: Food | ".",
  count: number,
): Instance {
  const [row, column] = [rowOf(size, cells[0]), columnOf(size, cells[0])];
  const name = rowOf(size, cells[cells.length - 1]) === row ? lineName("left", row) : lineName("top", column);
  const noun = food === "." ? "empty cell" : FOOD_NAMES[food];
  const literals = cells.map((cell) => contents[cell].is(food));
  const plain = countWords({ name, cells }, literals, count, noun);
  const full =
    count === 0 ? `${name} has no ${noun}s` : `${name} already has its ${count > 1 ? counted(count, noun) : noun}`;
  return {
    ...plain,
    name: `the ${noun}s of ${name}`,
    explain: (view) =>
      literals.filter(view.knows).length === count ? full + conclusion(view, contents, cells) : plain.explain?.(view),
  };
}

/** What a step uses of a line: the marks, and what is ruled out in the cells that have none. */
export function marksUsed({ uses, say }: View, contents: Grid<Content>, cells: Line): string {
  const used = cells
    .map((cell) => contents[cell].literals)
    .flatMap((all) => (all.some(uses) ? all : all.map(not)).filter(uses));
  return say(used);
}

/** What a clue shows with no look at how many hams and breads its line has. */
export function sandwichWords(contents: Grid<Content>, clue: Sandwich): Instance {
  const { cells, hams } = clue;
  const asks = `${clueName(clue)} asks for ${counted(hams, "ham")} between the first two breads`;
  return {
    name: clueName(clue),
    cells,
    technique: TECHNIQUES.cases,
    explain(view) {
      const marks = marksUsed(view, contents, cells);
      return marks ? `${marks}, and ${asks}, so ${view.claim}` : `${asks}, so ${view.claim}`;
    },
    broken(view) {
      const marks = marksUsed(view, contents, cells);
      return `${asks}, but ${marks || "there is no room for that"}`;
    },
  };
}
