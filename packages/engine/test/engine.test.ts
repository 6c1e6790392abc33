import { seededRandom, times } from "@gp/grid";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { Engine, FALSE, not, OutOfTime, TRUE } from "../src/index.js";

const truth = (bits) => (literal) =>
  literal < 2 ? literal === TRUE : ((bits >> ((literal >> 1) - 1)) & 1) !== (literal & 1);

/** An odd number of the literals is true: as a propagator that works eagerly, lazily, or only at the end. */
function parity(literals, style) {
  return (search) => {
    for (const literal of literals) for (const watched of [literal, not(literal)]) search.watch(watched);
    const asKnown = (some) => some.map((literal) => (search.isTrue(literal) ? literal : not(literal)));
    const isOdd = () => literals.filter((literal) => search.isTrue(literal)).length % 2 === 1;
    return {
      propagate() {
        const open = literals.filter((literal) => !search.isTrue(literal) && !search.isFalse(literal));
        if (style === "final" || open.length !== 1) return;
        const forced = isOdd() ? not(open[0]) : open[0];
        if (style === "lazy") search.implyLazily(forced, literals.indexOf(open[0]));
        else search.imply(forced, asKnown(literals.filter((literal) => literal !== open[0])));
      },
      explain(_, index, causes) {
        for (const cause of asKnown(literals.toSpliced(index, 1))) causes.push(cause);
      },
      check() {
        if (!isOdd()) search.fail(asKnown(literals));
      },
    };
  };
}

function randomInstance(seed, engine = new Engine()) {
  const random = seededRandom(seed);
  engine.reset({ seed: seed % 2 ? seed : undefined });
  const variables = times(3 + random.below(8), () => engine.newVariable());
  const anyLiteral = () =>
    random.chance(0.03) ? random.pick([TRUE, FALSE]) : random.pick(variables) ^ random.below(2);
  const tests = [];
  function addConstraint() {
    const literals = times(2 + random.below(6), anyLiteral);
    const guard = random.chance(0.3) ? anyLiteral() : TRUE;
    const weights = random.chance(0.5) ? literals.map(() => random.below(10) - 3) : undefined;
    const weigh = (holds) =>
      literals.reduce((sum, literal, index) => sum + (holds(literal) ? (weights?.[index] ?? 1) : 0), 0);
    const bound = weigh(() => random.chance(0.5));
    const kind = random.below(5);
    const length = 2 + random.below(4);
    if (kind < 2) {
      engine.addClause(literals.slice(0, length), guard);
      tests.push((holds) => !holds(guard) || literals.slice(0, length).some(holds));
    } else if (kind === 2) {
      engine.addAtLeast(literals, bound, weights, guard);
      tests.push((holds) => !holds(guard) || weigh(holds) >= bound);
    } else if (kind === 3) {
      engine.addAtMost(literals, bound, weights, guard);
      tests.push((holds) => !holds(guard) || weigh(holds) <= bound);
    } else {
      engine.addPropagator(parity(literals, random.pick(["eager", "lazy", "final"])));
      tests.push((holds) => literals.filter(holds).length % 2 === 1);
    }
  }
  times(random.below(10), addConstraint);
  const solutions = (assumptions = []) =>
    times(2 ** variables.length, truth).filter(
      (holds) => assumptions.every(holds) && tests.every((test) => test(holds)),
    );
  return { engine, random, variables, anyLiteral, addConstraint, solutions, tests };
}

function pigeonholes(engine, holes) {
  const nests = times(holes + 1, () => times(holes, () => engine.newVariable()));
  for (const choices of nests) engine.addClause(choices);
  for (let hole = 0; hole < holes; hole++)
    engine.addAtMost(
      nests.map((choices) => choices[hole]),
      1,
    );
}

/** Small instances end before the first restart. In a hurry, the search restarts and forgets after every conflict. */
const pace = vi.hoisted(() => ({ isHurried: false }));
vi.mock("../src/restarts.js", async (original) => {
  const { Restarts } = await original();
  class Hurried extends Restarts {
    takeRestart() {
      if (pace.isHurried) {
        this.nextRestart = Math.min(this.nextRestart, (this.restartedAt ?? 0) + 1);
        if (this.conflicts >= this.nextRestart) this.nextReduction = this.restartedAt = this.conflicts;
      }
      return super.takeRestart();
    }
  }
  return { Restarts: Hurried };
});

describe.each([false, true])("against brute force, in a hurry: %s", (isHurried) => {
  beforeAll(() => void Object.assign(pace, { isHurried }));
  afterAll(() => void Object.assign(pace, { isHurried: false }));

  test("enumeration visits each projection once, on an engine that is reused", () => {
    const reused = new Engine();
    for (let seed = 0; seed < 1500; seed++) {
      const { engine, random, variables, anyLiteral, solutions } = randomInstance(seed, reused);
      const projection = variables.filter(() => random.chance(0.7));
      const assumptions = times(random.below(3), anyLiteral);
      const project = (holds) => projection.map((literal) => Number(holds(literal))).join("");
      const found = [];
      const visit = () => found.push(project((literal) => engine.holds(literal))) > 0;
      expect(engine.enumerate(projection, visit, assumptions)).toBe(true);
      expect(found.sort(), `seed ${seed}`).toEqual([...new Set(solutions(assumptions).map(project))].sort());
    }
  });

  test("solves under assumptions as constraints are added, and its cores are conflicts", () => {
    for (let seed = 0; seed < 500; seed++) {
      const { engine, random, anyLiteral, addConstraint, solutions, tests } = randomInstance(seed);
      for (let round = 0; round < 4; round++) {
        const assumptions = times(random.below(5), anyLiteral);
        const solved = engine.solve(assumptions);
        expect(solved, `seed ${seed}`).toBe(solutions(assumptions).length > 0);
        const holds = (literal) => engine.holds(literal);
        if (solved) expect(assumptions.every(holds) && tests.every((test) => test(holds))).toBe(true);
        else {
          expect(assumptions).toEqual(expect.arrayContaining(engine.core));
          expect(solutions(engine.core)).toEqual([]);
        }
        addConstraint();
      }
    }
  });

  test("what it knows after an assumption follows from the assumptions that it names", () => {
    for (let seed = 0; seed < 500; seed++) {
      const { engine, variables, anyLiteral, solutions } = randomInstance(seed);
      if (!times(3, anyLiteral).every((literal) => engine.assume(literal))) expect(solutions(engine.core)).toEqual([]);
      for (const literal of variables.flatMap((variable) => [variable, not(variable)])) {
        if (engine.knows(literal)) expect(solutions([...engine.assumptionsBehind(literal), not(literal)])).toEqual([]);
      }
    }
  });
});

test("stays right through restarts and forgetting", () => {
  const engine = new Engine();
  pigeonholes(engine, 8);
  expect(engine.solve()).toBe(false);
  expect(engine.conflicts).toBeGreaterThan(2000);

  engine.reset();
  const board = times(10, () => times(10, () => engine.newVariable()));
  const lines = new Map();
  board.forEach((squares, row) => {
    engine.addClause(squares);
    squares.forEach((square, column) => {
      for (const line of [`r${row}`, `c${column}`, `d${row + column}`, `a${row - column}`])
        lines.set(line, [...(lines.get(line) ?? []), square]);
    });
  });
  for (const line of lines.values()) engine.addAtMost(line, 1);
  let queens = 0;
  engine.enumerate(board.flat(), () => ++queens > 0);
  expect(queens).toBe(724);
});

test("the deadline ends a search, and the building of a model", () => {
  const engine = new Engine();
  pigeonholes(engine, 14);
  engine.deadline = Date.now() + 20;
  expect(() => engine.solve()).toThrow(OutOfTime);
  expect(() => pigeonholes(new Engine({ deadline: 0 }), 200)).toThrow(OutOfTime);
});

test("a seed picks a solution, the same one each time", () => {
  const pick = (seed) => {
    const engine = new Engine({ seed });
    const variables = times(40, () => engine.newVariable());
    engine.solve();
    return variables.map((literal) => engine.holds(literal));
  };
  expect(pick(1)).toEqual(pick(1));
  expect(pick(1)).not.toEqual(pick(2));
});

test("refuses what is not a literal, and a cause that is not true", () => {
  const engine = new Engine();
  const open = engine.newVariable();
  expect(() => engine.addClause([open, undefined])).toThrow("not a literal");
  expect(() => engine.addAtLeast([open, 40], 1)).toThrow("not a literal");
  engine.addPropagator((search) => ({ propagate: () => search.fail([open]) }));
  expect(() => engine.solve()).toThrow("not true");
});

test("a long sum stays right as its terms are moved for quicker explanations", () => {
  const engine = new Engine({ seed: 1 });
  const literals = Array.from({ length: 90 }, () => engine.newVariable());
  const mirrors = literals.map((literal) => {
    const mirror = engine.newVariable();
    engine.addClause([mirror], literal);
    engine.addClause([literal], mirror);
    return mirror;
  });
  engine.addAtMost(literals, 2);
  engine.addAtLeast(mirrors, 2);
  let count = 0;
  engine.enumerate(mirrors, () => ++count > 0);
  expect(count).toBe((90 * 89) / 2);
});

test("a deferred constraint is added once the search has met that many conflicts, and not before", () => {
  const conflictsWhenAdded = (holes) => {
    const engine = new Engine();
    let seen = null;
    pigeonholes(engine, holes);
    engine.defer(30, () => {
      seen = engine.conflicts;
      engine.addClause([engine.newVariable(), engine.newVariable()]);
    });
    expect(engine.solve()).toBe(false);
    return seen;
  };
  expect(conflictsWhenAdded(2)).toBeNull();
  expect(conflictsWhenAdded(6)).toBeGreaterThanOrEqual(30);
});
