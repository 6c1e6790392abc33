import type { Clue, Genre, Puzzle } from "@gp/genre";
import { type Cell, edges } from "@gp/grid";
import {
  FALSE,
  FOR_HINTS,
  type Instance,
  type Literal,
  Model,
  type Notion,
  not,
  type Picture,
  type Position,
  TECHNIQUES,
  type Technique,
  TRUE,
} from "@gp/solver";
import { cellsOfFact, type Fact } from "../facts.js";
import { type Grounds, placeOf } from "../grounds.js";
import { describeClue, describeRegion } from "../wording.js";

/** One rule in one place. */
export interface Unit {
  readonly words: Instance;
  /** The model gave it no words, so they were made from its premises. */
  readonly isWordless: boolean;
  readonly guards: readonly Literal[];
  /** The variables that bear on it. */
  readonly scope: readonly number[];
  readonly cells: readonly Cell[];
  /** Keeps it from being listed twice. */
  listedAt: number;
}

type Entry = NonNullable<Model["ledger"]>["entries"][number];

const NO_UNITS: readonly Unit[] = [];
const NO_LITERALS: readonly Literal[] = [];
/** An instance with no words that reaches more cells than this is taken to act in many places. */
const MOST_CELLS_IN_ONE_PLACE = 30;

export const variableOf = (literal: Literal): number => literal >> 1;

export const techniqueOf = ({ words: { technique = TECHNIQUES.oneRule } }: Unit, position: Position): Technique =>
  typeof technique === "function" ? technique(position) : technique;

/** A puzzle's model as a person sees it: instances of rules, and literals that mean marks and notions. */
export class Stage<P extends Puzzle = Puzzle, S = unknown> {
  readonly picture: Picture;
  /** Those that take a step. */
  readonly units: Unit[] = [];
  /** Those that always hold, and whose marks are made in passing. */
  readonly evident: Unit[] = [];
  /** By literal: the marks that it makes. */
  readonly facts = new Map<Literal, Fact[]>();
  /** Both literals of each variable that has a meaning. */
  readonly named: Literal[] = [];
  readonly unitOfGuard = new Map<Literal, Unit>();
  private readonly premisesOfGuard = new Map<Literal, readonly Literal[]>();
  private readonly unitsByVariable: Unit[][] = [];
  /** By variable: the other values of its cell, which decide it between them. */
  private readonly siblings: (readonly Literal[] | undefined)[];
  /** By variable: the literals that it is defined by. */
  private readonly inputs: (readonly Literal[])[];
  private readonly notions: ReadonlyMap<Literal, () => Notion>;
  /** By variable: its cells, once they have been asked for, and the last scope that took it. */
  private readonly cellsByVariable: (readonly Cell[] | undefined)[];
  private readonly takenAt: Int32Array;
  private listings = 0;
  private readonly clues: ReadonlyMap<string, Clue>;

  /** `model` is empty, and keeps its premises. */
  constructor(
    readonly genre: Genre<P, S>,
    readonly puzzle: P,
    readonly model: Model,
  ) {
    this.picture = genre.build(model, puzzle).picture;
    this.clues = new Map(genre.clues(puzzle).map((clue) => [placeOf(clue), clue]));
    this.notions = model.ledger?.notions ?? new Map();
    // Literals are numbered in pairs, so a new one tells how many variables came before it.
    this.takenAt = new Int32Array(variableOf(model.boolean()));
    this.cellsByVariable = new Array(this.takenAt.length).fill(undefined);
    this.siblings = new Array(this.takenAt.length).fill(undefined);
    this.inputs = Array.from(this.takenAt, (_, variable) => model.ledger?.inputs.get(2 * variable) ?? NO_LITERALS);
    this.readPicture();
    const variables = new Set([...this.facts.keys(), ...this.notions.keys()].map(variableOf));
    variables.delete(variableOf(TRUE));
    for (const variable of variables) this.named.push(2 * variable, 2 * variable + 1);
    for (const entry of model.ledger?.entries ?? []) this.addUnit(entry);
  }

  private readPicture(): void {
    const { cells = [], joins } = this.picture;
    const add = (literal: Literal, fact: Fact): void => {
      if (literal !== FALSE) this.facts.set(literal, [...(this.facts.get(literal) ?? []), fact]);
    };
    cells.forEach(({ values, literals }, cell) => {
      this.model.spend(literals.length);
      literals.forEach((literal, index) => {
        add(literal, { cell, mark: values[index] });
        if (literals.length > 2) this.siblings[variableOf(literal)] = literals;
      });
    });
    if (!joins) return;
    for (const edge of edges(this.puzzle)) {
      add(joins[edge], { edge, joined: true });
      add(not(joins[edge]), { edge, joined: false });
    }
  }

  private addUnit({ describe, parts, scope: stated }: Entry): void {
    const { model } = this;
    const guards: Literal[] = [];
    for (const { guard, premises } of parts.values()) {
      guards.push(guard);
      this.premisesOfGuard.set(guard, premises);
    }
    const scope = this.scopeOf(stated, guards);
    model.spend(scope.length);
    const given = describe?.();
    const cells = given?.cells ?? this.cellsUnder(scope);
    const words = given ?? this.plainWords(guards, cells);
    const unit = { words, isWordless: !given, guards, scope, cells, listedAt: 0 };
    for (const guard of guards) this.unitOfGuard.set(guard, unit);
    if (words.technique === TECHNIQUES.evident) {
      this.evident.push(unit);
      return;
    }
    this.units.push(unit);
    for (const variable of scope) {
      this.unitsByVariable[variable] ??= [];
      this.unitsByVariable[variable].push(unit);
    }
  }

  /** The variables of some literals, with those that they are defined by, and the other values of their cells. */
  private scopeOf(literals: Iterable<Literal>, guards: readonly Literal[]): number[] {
    const { takenAt, inputs, siblings } = this;
    const taking = ++this.listings;
    const scope: number[] = [];
    for (const literal of [TRUE, ...guards]) takenAt[variableOf(literal)] = taking;
    const take = (some: readonly Literal[]): void => {
      for (let index = 0; index < some.length; index++) {
        const variable = variableOf(some[index]);
        if (takenAt[variable] === taking) continue;
        takenAt[variable] = taking;
        scope.push(variable);
      }
    };
    take([...literals]);
    const families = new Set<readonly Literal[]>();
    for (let index = 0; index < scope.length; index++) {
      const variable = scope[index];
      take(inputs[variable]);
      const family = siblings[variable];
      if (family && !families.has(family) && families.add(family)) take(family);
    }
    return scope;
  }

  private cellsUnder(variables: readonly number[]): Cell[] {
    const cells = new Set<Cell>();
    for (const variable of variables) for (const cell of this.cellsOf(2 * variable)) cells.add(cell);
    return [...cells];
  }

  private plainWords(guards: readonly Literal[], cells: readonly Cell[]): Instance {
    const { clues, regions } = this.groundsOf(guards);
    const names = [...clues.map(describeClue), ...regions.map((region) => describeRegion(this.puzzle, region))];
    const isScattered = cells.length > MOST_CELLS_IN_ONE_PLACE;
    const isOwnCell = cells.length === 1 && clues.length === 1 && `${clues[0].cells}` === `${cells}`;
    return {
      name: names[0] ?? (isScattered || cells.length === 0 ? "the grid" : describeRegion(this.puzzle, cells)),
      technique: isOwnCell ? TECHNIQUES.evident : TECHNIQUES.oneRule,
      listsCases: !isScattered,
      isScattered,
    };
  }

  /** An engine in which nothing is known. Its model is built the same way, so it has the same literals. */
  twin(): Model["engine"] {
    const model = new Model({ deadline: this.model.engine.deadline, ...FOR_HINTS });
    this.genre.build(model, this.puzzle);
    return model.engine;
  }

  unitsOver(literal: Literal): readonly Unit[] {
    return this.unitsByVariable[variableOf(literal)] ?? NO_UNITS;
  }

  /** Each once, and the scattered ones, which cost most to try, last. */
  unitsOverAny(literals: readonly Literal[]): Unit[] {
    const [local, scattered]: Unit[][] = [[], []];
    const listing = ++this.listings;
    for (const literal of literals) {
      for (const unit of this.unitsOver(literal)) {
        if (unit.listedAt === listing) continue;
        unit.listedAt = listing;
        (unit.words.isScattered ? scattered : local).push(unit);
      }
    }
    return local.concat(scattered);
  }

  isMark(literal: Literal): boolean {
    return this.facts.has(literal);
  }

  /** It is a mark, a mark that is ruled out, or a notion either way. */
  isNamed(literal: Literal): boolean {
    return this.isMark(literal) || this.isMark(not(literal)) || this.isNotion(literal) || this.isNotion(not(literal));
  }

  /** Nobody supposes that a ship does not lie somewhere. */
  canBeSupposed(literal: Literal): boolean {
    return this.isMark(literal) || this.isMark(not(literal)) || this.isNotion(literal);
  }

  isNotion(literal: Literal): boolean {
    return this.notions.has(literal);
  }

  notionOf(literal: Literal): Notion | undefined {
    return this.notions.get(literal)?.();
  }

  cellsOf(literal: Literal): readonly Cell[] {
    const cells = this.cellsByVariable[variableOf(literal)] ?? this.findCellsOf(literal);
    this.cellsByVariable[variableOf(literal)] = cells;
    return cells;
  }

  private findCellsOf(literal: Literal): readonly Cell[] {
    const facts = this.facts.get(literal) ?? this.facts.get(not(literal));
    if (facts) return facts.flatMap((fact) => cellsOfFact(this.puzzle, fact));
    return (this.notionOf(literal) ?? this.notionOf(not(literal)))?.cells ?? [];
  }

  /** The rules, clues and regions behind the guards among some literals. */
  groundsOf(literals: readonly Literal[]): Grounds {
    const named = new Set(literals.flatMap((literal) => this.premisesOfGuard.get(literal) ?? []));
    const premises = [...named].flatMap((literal) => this.model.premises.get(literal) ?? []);
    const rules = new Set(premises.flatMap((each) => (each.kind === "rule" ? each.name : [])));
    return {
      rules: Object.keys(this.genre.rules).filter((name) => rules.has(name)),
      clues: [...new Set(premises.flatMap((each) => (each.kind === "clue" && this.clues.get(placeOf(each))) || []))],
      regions: premises.flatMap((each) => (each.kind === "region" ? [each.cells] : [])),
    };
  }
}
