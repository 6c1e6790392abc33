import { type Literal, not } from "@gp/engine";
import { blocks, type Cell, cells, type Grid, neighbours, type Place, type Size } from "@gp/grid";
import { requireConnectedGraph } from "../connection/connected.js";
import { TECHNIQUES } from "../instance.js";
import type { Model } from "../model.js";
import { forbidBlocks, type Shading, shading } from "./shading.js";

/** The unknowns of a snake of cells. They mean nothing until `requireSnake` ties them. */
export interface SnakeVariables {
  readonly size: Size;
  readonly body: Shading;
  readonly ends: Grid<Literal>;
}

export function snakeVariables(model: Model, size: Size): SnakeVariables {
  const body = model.call("snake cell", shading(model, size));
  const ends = shading(model, size);
  model.define(() => ends.forEach((end, cell) => void model.implies(end, body[cell])));
  model.notions(ends, (cell) => model.teaching.shading.endNotion(size, cell));
  return { size, body, ends };
}

/** The body is one path of two cells or more, in which only cells that follow each other share an edge. */
export function requireSnake(model: Model, snake: SnakeVariables): void {
  const { size, body, ends } = snake;
  model.instance(
    () => ({
      name: "the rule that the snake has two ends",
      technique: TECHNIQUES.evident,
      broken: () => "the snake has more than two ends",
    }),
    () => model.count(ends, { max: 2 }),
  );
  model.instance(
    () => model.teaching.shading.countWords({ name: "the snake", cells: [] }, ends, 2, "end"),
    () => model.count(ends, { min: 2 }),
  );
  model.each(
    cells(size),
    (cell) => model.teaching.shading.partWords(snake, cell),
    (cell) => {
      if (model.rulesOut(body[cell])) return;
      const [isOff, isEnd] = [not(body[cell]), ends[cell]];
      const beside = neighbours(size)[cell].map((other) => body[other]);
      if (!model.rulesOut(isEnd)) model.when(isEnd, () => model.count(beside, 1));
      if (beside.length === 0) model.require(isOff);
      beside.forEach((first, place) => {
        model.requireAny([isOff, isEnd, ...beside.toSpliced(place, 1)]);
        for (let second = place + 1; second < beside.length; second++)
          for (let third = second + 1; third < beside.length; third++)
            model.forbid(body[cell], first, beside[second], beside[third]);
      });
    },
  );
  const graph = { present: body, neighbours: neighbours(size), isThin: true };
  model.instance(
    () => model.teaching.connection.connectedWords(graph, model.nounOf(body)),
    () => requireConnectedGraph(model, graph),
  );
  // The smallest closed loop, and the only one that the search would run into often.
  model.shortcut(() => forbidBlocks(model, size, body));
}

/** Two marked cells meet at a corner only where a third, beside both, is marked too. */
export function forbidLooseCorners(model: Model, size: Size, marked: Shading): void {
  // The cells of a block come row by row.
  const crosses = ([first, second, third, fourth]: readonly Cell[]): Cell[][] => [
    [first, fourth, second, third],
    [second, third, first, fourth],
  ];
  model.each(
    blocks(size).flatMap(crosses),
    (cross) => model.teaching.shading.cornerWords(size, marked, cross, model.nounOf(marked)),
    ([one, other, left, right]) =>
      model.requireAny([not(marked[one]), not(marked[other]), marked[left], marked[right]]),
  );
}

/** For hints, under the rules of the snake and of a line's `count`: where passing would take too many of its cells. */
export function teachTightLine(model: Model, snake: SnakeVariables, line: Place, count: number): void {
  model.pattern(() => model.teaching.shading.spareLine(model, snake, line, count));
}
