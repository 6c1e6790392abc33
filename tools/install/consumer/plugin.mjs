import { variant } from "@gp/genre";
import { cells, cellsWhere, isOnLoop } from "@gp/grid";
import { masyu } from "@gp/masyu";

const isMissed = (sign) => !isOnLoop(sign);

export const tour = variant(masyu, {
  id: "tour",
  name: "Tour",
  rules: { tour: "No cell is missed." },
  validate: (_, loop) =>
    cellsWhere(loop, isMissed).map((cell) => ({ rule: "tour", message: "Missed.", cells: [cell] })),
  constrain: (model, { loop }, puzzle) => cells(puzzle).map((cell) => model.require(loop.visits(cell))),
});
