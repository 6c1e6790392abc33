import {
  blankMarks,
  type Clue,
  type Draft,
  type Field,
  type Genre,
  type Marks,
  type Puzzle,
  type Sketch,
} from "@gp/genre";
import { type Cell, cellsWhere, edgeEnds, edges, type Regions } from "@gp/grid";
import { type Fact, factsOf, holdsIn } from "../facts.js";
import { placeOf } from "../grounds.js";

type Entries = readonly unknown[];

const isAlike = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);
const valueIn = (puzzle: object, property: string): unknown => (puzzle as Record<string, unknown>)[property];
const isRecord = (value: unknown): value is object => value?.constructor === Object;
/** A stated entry, with any parts that it lacks from the one that was found. */
const overlaid = (stated: unknown, found: unknown): unknown =>
  isRecord(stated) && isRecord(found) ? { ...found, ...stated } : (stated ?? found);
const hasEntries = ({ shape, absent }: Field<unknown>): boolean =>
  shape.kind === "line" || (shape.kind === "cells" && absent !== undefined);

/** The fields that hold something other than clues, as the genre's example shows. */
function layoutFields<P extends Puzzle, S>(genre: Genre<P, S>): [string, Field<unknown>][] {
  const { example } = genre.definition;
  const puzzle = example === undefined ? undefined : genre.parse(example);
  const bare = puzzle && genre.withoutClues(puzzle, genre.clues(puzzle));
  return [...genre.fields].filter(
    ([property, field]) =>
      !field.absent || (bare && field.shape.kind !== "other" && !isAlike(valueIn(bare, property), field.absent(bare))),
  );
}

/** What a sketch asks of a puzzle. */
export class Brief<P extends Puzzle, S> {
  /** With what its solution implies. */
  readonly sketch: Sketch<P, S>;
  /** The sketch as a puzzle, which lacks whatever layout is still to be found. */
  readonly begun: P;
  readonly wanted: Marks;
  readonly wantedFacts: readonly Fact[];
  /** The cells in which a clue must stand. */
  readonly demanded: readonly Cell[];
  /** No layout is left to be found. */
  readonly hasLayout: boolean;
  /** It says where clues stand, or something of the solution, so that few drafts will keep it by chance. */
  readonly isBinding: boolean;
  private readonly stated: readonly (readonly [string, Field<unknown>, unknown])[];
  private readonly statedClues: ReadonlySet<string>;

  constructor(
    private readonly genre: Genre<P, S>,
    sketch: Sketch<P, S>,
  ) {
    const { undrawn = [], pattern = [], solution, progress } = sketch;
    const implied = (solution !== undefined && genre.generator?.impliedBy?.(solution, sketch)) || {};
    const grown = Object.entries(implied).filter(([property]) => genre.fields.get(property)?.spots);
    const stated = { ...implied, ...sketch.stated, ...Object.fromEntries(grown) } as Partial<P>;
    this.sketch = { ...sketch, stated };
    this.stated = [...genre.fields].flatMap(([property, field]) =>
      valueIn(stated, property) === undefined ? [] : [[property, field, valueIn(stated, property)] as const],
    );
    this.begun = genre.blank(sketch, stated);
    const clues = this.stated.flatMap(([field, { clues: access }, value]) =>
      (access?.list(value, sketch, field) ?? []).map((entry) => ({ ...entry, field })),
    );
    this.statedClues = new Set(clues.map(placeOf));
    const kind = genre.definition.solution;
    this.wanted = solution === undefined ? (progress ?? blankMarks(sketch)) : kind.toMarks(solution, this.begun);
    this.wantedFacts = factsOf(this.wanted);
    this.demanded = cellsWhere(pattern, (sign) => sign === "#");
    const layout = layoutFields(genre);
    const mayGrow = (field: Field<unknown>): boolean => hasEntries(field) || field.spots !== undefined;
    const isStated = (property: string): boolean => valueIn(stated, property) !== undefined;
    this.hasLayout =
      undrawn.length === 0 &&
      layout.every(([property, field]) => property in implied || (isStated(property) && !mayGrow(field)));
    this.isBinding =
      clues.length + this.wantedFacts.length + pattern.length > 0 ||
      layout.some(([property, { shape, spots }]) => isStated(property) && (shape.kind !== "other" || spots));
  }

  /** It states nothing that a draft could fail to keep. */
  get isEmpty(): boolean {
    return !this.isBinding && this.stated.length === 0;
  }

  /** The puzzle, with what the sketch states in place of its own. */
  over(puzzle: P): P {
    const { stated, undrawn = [] } = this.sketch;
    const own = this.stated.flatMap(([property, field, value]) => {
      const found = valueIn(puzzle, property);
      if (found === undefined) return [];
      if (hasEntries(field))
        return [[property, (value as Entries).map((each, at) => overlaid(each, (found as Entries)[at]))]];
      return field.spots || (field.shape.kind === "regions" && undrawn.length > 0) ? [[property, found]] : [];
    });
    return { ...puzzle, ...stated, ...Object.fromEntries(own) };
  }

  /** Whether a clue has to stay. */
  insistsOn(clue: Clue): boolean {
    return this.statedClues.has(placeOf(clue)) || (clue.field === "grid" && this.sketch.pattern?.[clue.index] === "#");
  }

  /** Whether a clue may stand where it does. */
  permits(clue: Clue): boolean {
    return clue.field !== "grid" || this.sketch.pattern?.[clue.index] !== ".";
  }

  /** The cells that lack the clue that the pattern asks for. */
  unmetIn(puzzle: P): Cell[] {
    return this.demanded.filter((cell) => (valueIn(puzzle, "grid") as Entries)[cell] === null);
  }

  /** Whether a draft has all that is stated. It may still lack a clue that the pattern asks for. */
  isKeptBy({ puzzle, solution }: Draft<P, S>): boolean {
    const { pattern = [] } = this.sketch;
    const marks = this.wantedFacts.length > 0 && this.genre.definition.solution.toMarks(solution, puzzle);
    return (
      (!marks || this.wantedFacts.every((fact) => holdsIn(marks, fact))) &&
      pattern.every((sign, cell) => sign !== "." || (valueIn(puzzle, "grid") as Entries)[cell] === null) &&
      this.stated.every(([property, field, value]) => this.keeps(field, value, valueIn(puzzle, property)))
    );
  }

  private keeps(field: Field<unknown>, value: unknown, found: unknown): boolean {
    if (field.shape.kind === "regions") return this.keepsRegions(value as Regions, found as Regions);
    if (hasEntries(field))
      return (value as Entries).every((each, at) =>
        isAlike(overlaid(each, (found as Entries)[at]), (found as Entries)[at]),
      );
    if (field.clues && !Array.isArray(value)) {
      const indexesIn = (each: unknown): number[] =>
        field.clues?.list(each, this.sketch, "").map(({ index }) => index) ?? [];
      const added = indexesIn(found).filter((index) => !indexesIn(value).includes(index));
      return isAlike(value, field.clues.drop(found, new Set(added)));
    }
    if (!field.spots || !Array.isArray(value)) return isAlike(value, found);
    // More may be added to what stands in the picture, and an item may gain a label.
    const isAmong = (item: unknown): boolean =>
      (found as Entries).some((each) =>
        typeof item === "object" ? isAlike({ ...(each as object), ...item }, each) : each === item,
      );
    return value.every(isAmong);
  }

  /** The cells that are drawn are joined and parted as they were drawn. */
  private keepsRegions(drawn: Regions, found: Regions): boolean {
    const undrawn = new Set(this.sketch.undrawn);
    return (
      drawn.every((region, cell) => undrawn.has(cell) || (region === null) === (found[cell] === null)) &&
      edges(this.sketch).every((edge) => {
        const [one, other] = edgeEnds(this.sketch, edge);
        return (
          undrawn.has(one) || undrawn.has(other) || (drawn[one] === drawn[other]) === (found[one] === found[other])
        );
      })
    );
  }
}
