import type { Variables } from "@gp/genre";
import { type Literal, type Model, type Partition, partition, requireRooted, type Territory, TRUE } from "@gp/solver";
import type { SpiralGalaxies } from "./parse.js";
import { findReaches } from "./reach.js";

export interface SpiralGalaxiesVariables extends Variables {
  /** Owners are the circles, numbered as the puzzle lists them. */
  readonly regions: Partition;
}

export function build(model: Model, puzzle: SpiralGalaxies): SpiralGalaxiesVariables {
  const { touched, reaches, settled } = findReaches(model, puzzle);
  const territories = reaches.map((cells, owner): Territory => {
    const under = touched[owner];
    const holds: Literal[] = under.map(() => (model.foldsClues ? TRUE : model.boolean()));
    model.region(under, () => {
      model.rule("one-circle", () => {
        for (const held of holds) model.require(held);
      });
      model.rule("symmetric", () => {
        while (holds.length < cells.length) holds.push(...oppositePair(model, settled[cells[holds.length]] === owner));
      });
      if (holds.some((held) => held !== TRUE))
        model.rule("one-circle", () => requireRooted(model, puzzle, { cells, holds }));
    });
    return { cells, holds };
  });
  const regions = partition(model, puzzle, territories);
  // It takes both rules to keep a cell from the circles that do not reach it.
  model.rule("one-circle", () =>
    model.rule("symmetric", () =>
      regions.owners.forEach(({ values, literals }, cell) => {
        model.region(values.length === 1 ? touched[values[0]] : [cell], () => model.requireAny(literals));
      }),
    ),
  );
  // The search starts with the cells that fewest circles reach, where a dead end shows soonest.
  for (const { literals } of regions.owners) {
    if (literals.length > 1) for (const literal of literals) model.tryFirst(literal, 1 / literals.length ** 2);
  }
  return { regions, picture: { joins: regions.joins } };
}

/** The literals of two cells that lie across from each other. They are one, unless a hint may have to name the rule. */
function oppositePair(model: Model, isSettled: boolean): [Literal, Literal] {
  const one = isSettled ? TRUE : model.boolean();
  if (model.foldsClues) return [one, one];
  const other = model.boolean();
  model.same(one, other);
  return [one, other];
}
