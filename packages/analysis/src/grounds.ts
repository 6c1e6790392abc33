import type { Clue, Genre, Puzzle } from "@gp/genre";
import type { Cell } from "@gp/grid";
import { type Literal, Model, type Picture } from "@gp/solver";
import { type Fact, literalsFor } from "./facts.js";
import { inTime } from "./time.js";

/** What a conclusion rests on. */
export interface Grounds {
  /** By name. */
  readonly rules: readonly string[];
  readonly clues: readonly Clue[];
  /** The parts of the layout that it needs. */
  readonly regions: readonly (readonly Cell[])[];
}

/** Notes which rules are stated inside one another, and so take effect only together. */
class NestingModel extends Model {
  private readonly nests: string[][] = [];
  private open: string[] = [];

  override rule(name: string, body: () => void): void {
    const outer = this.open;
    this.open = [...outer, name];
    if (outer.length > 0) this.nests.push(this.open);
    super.rule(name, body);
    this.open = outer;
  }

  /** A rule, and those that it is stated inside or around. */
  nestOf(name: string): Set<string> {
    return new Set([name, ...this.nests.filter((nest) => nest.includes(name)).flat()]);
  }
}

/** Tells a puzzle's clues apart. */
export const placeOf = ({ field, index }: Pick<Clue, "field" | "index">): string => `${field} ${index}`;

/** A model in which every rule, clue and region holds only while it is assumed. */
export class PremiseModel<P extends Puzzle, S> {
  readonly model: NestingModel;
  readonly picture: Picture;
  /** Clues and regions first, so that a search for a small set gives up rules last. */
  readonly premises: readonly Literal[];
  private readonly clues: Map<string, Clue>;

  constructor(
    private readonly genre: Genre<P, S>,
    puzzle: P,
    deadline: number,
  ) {
    this.model = new NestingModel({ deadline, keepPremises: true });
    this.picture = genre.build(this.model, puzzle).picture;
    this.premises = [...this.model.premises.keys()].sort(
      (one, other) => Number(this.isRule(one)) - Number(this.isRule(other)),
    );
    this.clues = new Map(genre.clues(puzzle).map((clue) => [placeOf(clue), clue]));
  }

  isRule(literal: Literal): boolean {
    return this.model.premises.get(literal)?.kind === "rule";
  }

  clueOf(literal: Literal): Clue | undefined {
    const premise = this.model.premises.get(literal);
    return premise?.kind === "clue" ? this.clues.get(placeOf(premise)) : undefined;
  }

  literalsFor(facts: readonly Fact[]): Literal[] {
    return literalsFor(this.picture, facts);
  }

  /** Whether the assumptions cannot all hold, or `undefined` if so many conflicts or the time left do not settle it. */
  conflicts(assumptions: readonly Literal[], mostConflicts: number): boolean | undefined {
    const { engine } = this.model;
    engine.conflictLimit = engine.conflicts + mostConflicts;
    const isMet = inTime(() => engine.solve(assumptions));
    engine.conflictLimit = Infinity;
    return isMet === undefined ? undefined : !isMet;
  }

  /** Names the premises among some assumptions. */
  groundsOf(assumptions: readonly Literal[]): Grounds {
    const assumed = this.premises.filter((literal) => assumptions.includes(literal));
    const premises = assumed.map((literal) => this.model.premises.get(literal));
    const named = Object.keys(this.genre.rules).filter((name) =>
      premises.some((each) => each?.kind === "rule" && each.name === name),
    );
    return {
      rules: named,
      clues: assumed.flatMap((literal) => this.clueOf(literal) ?? []),
      regions: premises.flatMap((each) => (each?.kind === "region" ? [each.cells] : [])),
    };
  }

  /**
   * Shrinks assumptions that conflict until none can go. `isConflict` must leave
   * the engine's core set when it is true. Those that come first in the list are given up first.
   */
  shrink(assumptions: readonly Literal[], isConflict: (assumptions: readonly Literal[]) => boolean): Literal[] {
    let kept = [...assumptions];
    for (const candidate of assumptions) {
      const rest = kept.filter((literal) => literal !== candidate);
      if (rest.length === kept.length || !isConflict(rest)) continue;
      const core = new Set(this.model.engine.core);
      kept = rest.filter((literal) => core.has(literal));
    }
    return kept;
  }
}
