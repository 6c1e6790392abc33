import { type Literal, not, type Propagator, type Search } from "@gp/engine";
import { type Cell, neighbours, type Place } from "@gp/grid";
import { counted, type Instance, type Position, TECHNIQUES } from "../instance.js";
import type { Model } from "../model.js";
import type { SnakeVariables } from "./snake.js";

/** A cell and both its neighbours in the line. */
const MOST_PRICE = 3;

/** Clears the cells of a line that the snake could only pass by taking more of the line than its `count` leaves. */
export function spareLine(model: Model, snake: SnakeVariables, line: Place, count: number): void {
  const { body, ends, size } = snake;
  const passages = line.cells.map((cell): Passage => {
    const beside = (isAlong: boolean): Literal[] =>
      neighbours(size)[cell].flatMap((other) => (line.cells.includes(other) === isAlong ? body[other] : []));
    return { cell, literal: body[cell], along: beside(true), across: [ends[cell], ...beside(false)] };
  });
  model.instance(
    () => spareWords(line, passages, count),
    () => model.propagator((search, guard) => thrift(search, guard, passages, count)),
  );
}

/** A cell of a line, and the literals for what could be joined to it. An end stands in for one neighbour `across`. */
interface Passage {
  readonly cell: Cell;
  readonly literal: Literal;
  readonly along: readonly Literal[];
  readonly across: readonly Literal[];
}

const foundIn = (passages: readonly Passage[], { knows }: Position): Literal[] =>
  passages.map(({ literal }) => literal).filter(knows);

/** How many more cells of the line it would take to pass. */
function priceOf({ literal, along, across }: Passage, { knows }: Position): number {
  const neededAlong = 2 - across.filter((each) => !knows(not(each))).length;
  return (knows(literal) ? 0 : 1) + Math.max(0, neededAlong - along.filter(knows).length);
}

function thrift(search: Search, guard: Literal, passages: readonly Passage[], count: number): Propagator {
  for (const { literal, across } of passages) for (const each of [literal, ...across.map(not)]) search.watch(each);
  const position = { knows: (literal: Literal): boolean => search.isTrue(literal) };
  return {
    propagate() {
      if (!search.isTrue(guard)) return;
      const found = foundIn(passages, position);
      if (found.length + MOST_PRICE <= count) return;
      for (const passage of passages) {
        if (search.isFalse(passage.literal) || found.length + priceOf(passage, position) <= count) continue;
        const shut = passage.across.map(not).filter(position.knows);
        search.imply(not(passage.literal), [guard, ...shut, ...found.filter((each) => each !== passage.literal)]);
      }
    },
  };
}

function spareWords(line: Place, passages: readonly Passage[], count: number): Instance {
  const leftIn = (position: Position): number => count - foundIn(passages, position).length;
  return {
    ...line,
    technique: { name: "tight line", cost: TECHNIQUES.cases.cost },
    explain(view) {
      const left = leftIn(view);
      if (left < 1) return `${line.name} has all the snake cells that it may have, so ${view.claim}`;
      const cleared = passages.flatMap(({ cell, literal }) => (view.concludes(not(literal)) ? cell : []));
      const room = counted(left, left < count ? "more snake cell" : "snake cell");
      return `${line.name} takes only ${room}. The snake cannot cross it straight at ${view.name(cleared, "or")}, and running along it would take more, so ${view.claim}`;
    },
    broken(view) {
      const left = leftIn(view);
      const stuck = passages.find((passage) => view.knows(passage.literal) && priceOf(passage, view) > left);
      if (left < 0 || !stuck) return `${line.name} has more than ${counted(count, "snake cell")}`;
      return `the snake at ${view.name([stuck.cell])} must go on along ${line.name}, which has too few cells to spare`;
    },
  };
}
