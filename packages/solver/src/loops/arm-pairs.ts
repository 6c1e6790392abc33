import { type Literal, not } from "@gp/engine";
import { type Cell, DIRECTIONS, type Grid, isVertical, ray, times } from "@gp/grid";
import { type Arm, type ArmClue, longestArm } from "./arms.js";
import type { LoopVariables } from "./variables.js";

/** A clue in its place, among all the `clues`. */
export interface Site {
  readonly loop: LoopVariables;
  readonly field: string;
  readonly clues: Grid<ArmClue | null>;
  readonly cell: Cell;
  readonly clue: ArmClue;
  readonly arms: readonly Arm[];
}

/** A length for each of the `DIRECTIONS`, of which two are not 0. */
export type Pair = readonly number[];

/** Another clue that a pair of arms passes or ends at, and the lengths that it would wrongly get. */
export interface Clash {
  readonly cell: Cell;
  readonly clue: ArmClue;
  readonly lengths: readonly number[];
}

/** A cell that an arm has come to, with the join by which it would run on, and those by which it would turn. */
export interface Stage {
  readonly cell: Cell;
  readonly onward: Literal;
  readonly across: readonly Literal[];
}

/** For each direction, a stage for each length that the clue's number allows, from 0. */
export const stagesOf = ({ loop, cell, clue }: Site): Stage[][] =>
  DIRECTIONS.map((direction) =>
    [cell, ...ray(loop.size, cell, direction).slice(0, Math.max(longestArm(clue), 0))].map((here) => ({
      cell: here,
      onward: loop.exits(here, direction),
      across: DIRECTIONS.flatMap((way) =>
        here === cell || isVertical(way) === isVertical(direction) ? [] : loop.exits(here, way),
      ),
    })),
  );

/** The lengths that the marks leave an arm, with 0 for none. */
export function roomOf(stages: readonly Stage[], knows: (literal: Literal) => boolean): number[] {
  const room: number[] = [];
  for (const [length, { onward, across }] of stages.entries()) {
    const canTurn = length === 0 || across.some((way) => !knows(not(way)));
    if (canTurn && !knows(onward)) room.push(length);
    if (knows(not(onward)) || across.some(knows)) break;
  }
  return room;
}

export const fits = ({ balance, sum }: ArmClue, one: number, other: number): boolean =>
  (sum === null || one + other === sum) && (balance === null || (balance === "equal") === (one === other));

/** The pairs of arms that meet a clue, out of the lengths that there is room for in each direction. */
export function pairsFor(clue: ArmClue, room: readonly (readonly number[])[]): Pair[] {
  const pairs: Pair[] = [];
  const drawn = room.map((lengths) => lengths.filter((length) => length > 0));
  for (let first = 0; first < room.length; first++) {
    for (let second = first + 1; second < room.length; second++) {
      if (room.some((lengths, side) => side !== first && side !== second && !lengths.includes(0))) continue;
      for (const one of drawn[first]) {
        for (const other of drawn[second]) {
          if (fits(clue, one, other))
            pairs.push(times(room.length, (side) => (side === first ? one : side === second ? other : 0)));
        }
      }
    }
  }
  return pairs;
}

/** A straight stretch gives its lengths to every clue on it. */
export function clashOf({ loop, clues, cell: start }: Site, pair: Pair): Clash | undefined {
  for (const [side, length] of pair.entries()) {
    const behind = pair[(side + 2) % pair.length];
    for (const [index, cell] of ray(loop.size, start, DIRECTIONS[side]).slice(0, length).entries()) {
      const clue = clues[cell];
      if (!clue) continue;
      const [back, on] = [behind + index + 1, length - index - 1];
      if (on > 0 && !fits(clue, back, on)) return { cell, clue, lengths: [back, on] };
      if (on === 0 && clue.sum !== null && !(back < clue.sum && fits(clue, back, clue.sum - back)))
        return { cell, clue, lengths: [back] };
    }
  }
  return undefined;
}
