import { defineGenre, defineRules, type Shaded, shadingSolution } from "@gp/genre";
import { cells } from "@gp/grid";
import { type Lits, lits } from "@gp/lits";
import { type Tapa, tapa } from "@gp/tapa";

/** It has the fields of both, so each genre can take it for a puzzle of its own. */
interface TapaLits extends Tapa, Lits {}

const rules = defineRules<TapaLits, Shaded>({
  id: "tapa-lits",
  name: "Tapa LITS",
  rules: { ...lits.rules, ...tapa.rules },
  fields: { ...lits.definition.fields, ...tapa.definition.fields },
  solution: shadingSolution,
  key: tapa.definition.key,
  validate(puzzle, shaded) {
    const lettered = lits.definition.solution.fromMarks(shadingSolution.toMarks(shaded, puzzle), puzzle);
    const ownToLits = lits.validate(puzzle, lettered).filter(({ rule }) => !(rule in tapa.rules));
    return [...ownToLits, ...tapa.validate(puzzle, shaded)];
  },
  draw: (puzzle) => ({ gridLines: "dotted", items: [...lits.draw(puzzle).items, ...tapa.draw(puzzle).items] }),
  cluesOf: tapa.definition.cluesOf,
});

export const tapaLits = defineGenre(rules, {
  build(model, puzzle) {
    const wall = tapa.build(model, puzzle);
    const tetrominoes = lits.build(model, puzzle);
    for (const cell of cells(puzzle)) model.same(wall.shaded[cell], tetrominoes.shaded[cell]);
    return wall;
  },
});
