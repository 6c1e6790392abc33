import { type Literal, not, type Propagator, type Search } from "@gp/engine";
import { type Cell, neighbours, type Place } from "@gp/grid";
import { counted, type Instance, type Position, TECHNIQUES } from "../instance.js";
import type { Model } from "../model.js";
import type { SnakeVariables } from "./snake.js";

/** Clears the cells of a line that the snake could only pass by taking more of the line than its `count` leaves. */
export function spareLine(model: Model, snake: SnakeVariables, line: Place, count: number): void {
  model.instance(
    () => spareWords(snake, line, count),
    () => model.propagator((search, guard) => thrift(search, guard, snake, line, count)),
  );
}

function thrift(search: Search, guard: Literal, snake: SnakeVariables, { cells }: Place, count: number): Propagator {
  const { body, ends, size } = snake;
  const needs = cells.map((cell) => ({
    cell,
    along: neighbours(size)[cell].flatMap((other) => (cells.includes(other) ? body[other] : [])),
    // An end stands in for one of the two neighbours that a cell of the snake needs.
    across: [ends[cell], ...neighbours(size)[cell].flatMap((other) => (cells.includes(other) ? [] : body[other]))],
  }));
  for (const { cell, across } of needs) for (const literal of [body[cell], ...across.map(not)]) search.watch(literal);
  const isTrue = (literal: Literal): boolean => search.isTrue(literal);
  return {
    propagate() {
      if (!isTrue(guard)) return;
      const found = cells.map((cell) => body[cell]).filter(isTrue);
      if (found.length > count) return search.fail([guard, ...found]);
      if (found.length + 2 < count) return;
      for (const { cell, along, across } of needs) {
        const shut = across.map(not).filter(isTrue);
        const elsewhere = found.filter((literal) => literal !== body[cell] && !along.includes(literal));
        const taken = 1 + Math.max(2 - (across.length - shut.length), along.filter(isTrue).length);
        if (elsewhere.length + taken > count)
          search.imply(not(body[cell]), [guard, ...shut, ...found.filter((literal) => literal !== body[cell])]);
      }
    },
  };
}

function spareWords({ body }: SnakeVariables, line: Place, count: number): Instance {
  const leftIn = ({ knows }: Position): number => count - line.cells.filter((cell) => knows(body[cell])).length;
  return {
    ...line,
    technique: { name: "tight line", cost: TECHNIQUES.cases.cost },
    explain(view) {
      const left = leftIn(view);
      if (left < 1)
        return `${line.name} already has its ${count === 1 ? "snake cell" : counted(count, "snake cell")}, so ${view.claim}`;
      const cleared: Cell[] = line.cells.filter((cell) => view.concludes(not(body[cell])));
      const room = counted(left, left < count ? "more snake cell" : "snake cell");
      return `${line.name} takes only ${room}, and to pass through ${view.name(cleared, "or")} the snake would need more of it, so ${view.claim}`;
    },
    broken: (view) =>
      leftIn(view) < 0
        ? `${line.name} has more than ${counted(count, "snake cell")}`
        : `the snake must go on along ${line.name}, which has no cells to spare`,
  };
}
