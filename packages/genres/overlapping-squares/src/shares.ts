import { type Literal, type Model, not, type Position } from "@gp/solver";

/** The squares of one side, as a number sees them: the places that hold its cell, and the others. */
export interface Share {
  readonly side: number;
  readonly count: number;
  readonly inside: readonly Literal[];
  readonly outside: readonly Literal[];
}

/** How many squares of one side may hold a cell. */
interface Bounds {
  readonly side: number;
  readonly least: number;
  readonly most: number;
}

function countOf(literals: readonly Literal[], { knows }: Position): { drawn: number; room: number } {
  let drawn = 0;
  let room = 0;
  for (const literal of literals) {
    if (knows(literal)) drawn++;
    if (!knows(not(literal))) room++;
  }
  return { drawn, room };
}

export function boundsOf({ side, count, inside, outside }: Share, position: Position): Bounds {
  const [here, elsewhere] = [countOf(inside, position), countOf(outside, position)];
  return {
    side,
    least: Math.max(here.drawn, count - elsewhere.room),
    most: Math.min(here.room, count - elsewhere.drawn),
  };
}

/** Up to `limit` ways to make a sum, each as the number of squares of each side. */
export function waysToMake(sum: number, bounds: readonly Bounds[], limit: number): number[][] {
  const ways: number[][] = [];
  const hopeless = new Set<number>();
  const extend = (way: number[], left: number): void => {
    const { length } = ways;
    const state = left * bounds.length + way.length;
    if (way.length === bounds.length) {
      if (left === 0) ways.push(way);
    } else if (!hopeless.has(state)) {
      const { side, least, most } = bounds[way.length];
      for (let count = least; count <= most && count * side <= left && ways.length < limit; count++)
        extend([...way, count], left - count * side);
      if (ways.length === length) hopeless.add(state);
    }
  };
  extend([], sum);
  return ways;
}

/** What the ways to make a number agree on: sides that it has no more of, and sides of which it needs all there is. */
export function requireSomeWay(model: Model, shares: readonly Share[], sum: number): void {
  const all = shares.flatMap(({ inside, outside }) => [...inside, ...outside]);
  model.propagator((search, guard) => {
    const position: Position = { knows: (literal) => search.isTrue(literal) };
    const decide = (literals: readonly Literal[], areUsed: boolean): void => {
      for (const literal of literals)
        if (!search.isTrue(literal) && !search.isFalse(literal))
          search.implyLazily(areUsed ? literal : not(literal), 0);
    };
    for (const literal of all) search.watchBoth(literal);
    return {
      propagate() {
        if (!search.isTrue(guard)) return;
        const bounds = shares.map((share) => boundsOf(share, position));
        const [way] = waysToMake(sum, bounds, 1);
        if (!way) return search.implyLazily(not(guard), 0);
        shares.forEach(({ count, inside, outside }, index) => {
          const own = bounds[index];
          const isBeyond = (change: Partial<Bounds>): boolean =>
            waysToMake(sum, bounds.with(index, { ...own, ...change }), 1).length === 0;
          const here = countOf(inside, position);
          const taken = way[index];
          if (here.drawn < here.room && taken === here.drawn && isBeyond({ least: taken + 1 })) decide(inside, false);
          const isAllThereIs = taken === here.room || taken === count - countOf(outside, position).drawn;
          if (taken === 0 || !isAllThereIs || !isBeyond({ most: taken - 1 })) return;
          if (taken === here.room) decide(inside, true);
          if (taken === count - countOf(outside, position).drawn) decide(outside, false);
        });
      },
      explain(literal, _, causes) {
        if (literal !== not(guard)) causes.push(guard);
        for (const each of all)
          for (const cause of [each, not(each)]) if (search.heldBefore(cause, literal)) causes.push(cause);
      },
    };
  });
}
