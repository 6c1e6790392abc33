import { edgesAround } from "@gp/grid";
import type { RulesDefinition } from "../contract.js";
import type { Puzzle } from "../puzzle.js";
import type { Marks } from "../solutions/kind.js";
import { drawEach, symbolIn } from "./drawing.js";
import type { Scene, SceneItem } from "./scene.js";

export function buildScene<P extends Puzzle, S>(
  definition: RulesDefinition<P, S>,
  puzzle: P,
  solution: readonly SceneItem[],
): Scene {
  return {
    ...definition.draw(puzzle),
    rows: puzzle.rows,
    columns: puzzle.columns,
    title: puzzle.title ? `${puzzle.title} (${definition.name})` : definition.name,
    solution,
    answerRows: puzzle.answerRows ?? [],
    answerCells: puzzle.answerCells ?? [],
    numbersColumns: definition.key.reads === "columns",
    ...(puzzle.decoration && !("decoration" in definition.fields) && { decoration: puzzle.decoration }),
  };
}

/** Draws unfinished work: the marks, and the notes that a finished solution leaves out. */
export function drawProgress<P extends Puzzle, S>(definition: RulesDefinition<P, S>, puzzle: P, marks: Marks): Scene {
  const { solution: kind, givens } = definition;
  const scene = buildScene(definition, puzzle, []);
  if (kind.drawNotes) return { ...scene, solution: [...kind.draw(marks, puzzle), ...kind.drawNotes(marks, puzzle)] };
  const isLoop = kind.input === "loop";
  const given = givens?.(puzzle);
  // Among pips, a dot would pass for one of them.
  const emptySign = isLoop || scene.items.some((item) => item.kind === "pips") ? "cross" : "dot";
  const isLinked = (cell: number): boolean => edgesAround(puzzle)[cell].some((edge) => marks.joins[edge]);
  const solution: SceneItem[] = [
    ...kind.draw(marks, puzzle),
    ...drawEach(marks.cells, (mark, cell) => {
      if (isLoop && mark === "o") return isLinked(cell) ? [] : symbolIn(puzzle, cell, "dot");
      return mark === "." && given?.[cell] !== "." ? symbolIn(puzzle, cell, emptySign) : [];
    }),
    ...drawEach(marks.joins, (joined, edge) =>
      joined === isLoop ? [] : { kind: isLoop ? "no-link" : "no-border", edge },
    ),
  ];
  return { ...scene, solution };
}
