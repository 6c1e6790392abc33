import type { Draft, Genre, Puzzle } from "@gp/genre";
import { type Random, seededRandom, times } from "@gp/grid";
import { FOR_HINTS, Model, TECHNIQUES, type Technique } from "@gp/solver";
import { factsOf, literalsFor } from "../facts.js";
import { isLight, Knowledge } from "../reasoning/knowledge.js";
import { under } from "../reasoning/probing.js";
import { mayReachFar } from "../reasoning/reach.js";
import { Singles } from "../reasoning/singles.js";
import { Stage, techniqueOf, type Unit } from "../reasoning/stage.js";
import { draft } from "./drafting.js";
import { SUPPOSITIONS } from "./level.js";

const DRAFTS = 3;
const ALL_BUT_ONE = 0.999;
/** A draft is looked at with so many of its clues, and each time with so much of its solution. */
const SHARES = { ofClues: [1, ALL_BUT_ONE, 0.4], ofMarks: [0, 0.1, 0.2, 0.3, 0.45, 0.6, 0.8] };

const known = new WeakMap<object, readonly Technique[]>();

/** The techniques of a draft's instances at some moments of a solve, as they may depend on the marks that are made. */
function techniquesMetIn<P extends Puzzle, S>(
  genre: Genre<P, S>,
  { puzzle, solution }: Draft<P, S>,
  random: Random,
): Technique[] {
  const stage = new Stage(genre, puzzle, new Model(FOR_HINTS));
  const knowledge = new Knowledge(stage, []);
  const singles = new Singles(knowledge, () => true);
  const facts = random.shuffled(factsOf(genre.definition.solution.toMarks(solution, puzzle)));
  const atPresent = (): Technique[] => stage.units.map((unit) => techniqueOf(unit, knowledge));
  const met = SHARES.ofMarks.flatMap((share) => {
    knowledge.add(literalsFor(stage.picture, facts.slice(0, share * facts.length)));
    const plain = stage.units.filter((unit) => techniqueOf(unit, knowledge).cost <= TECHNIQUES.glance.cost);
    const guards = plain.flatMap((unit) => unit.guards);
    const setsAside = (unit: Unit): boolean =>
      isLight({ technique: techniqueOf(unit, knowledge) }) && singles.yieldOf(unit)?.makesMarks === false;
    // Any step that sets candidates aside on its way is one of cases.
    const ofAsides = stage.units.some(setsAside) ? [TECHNIQUES.cases] : [];
    return [...ofAsides, ...atPresent(), ...under(knowledge.engine, guards, atPresent, () => [])];
  });
  if (stage.units.some(mayReachFar)) met.push(TECHNIQUES.wholeBoard);
  return met;
}

function repertoireOf<P extends Puzzle, S>(genre: Genre<P, S>): Technique[] {
  const { generator, definition } = genre;
  const example = definition.example === undefined ? undefined : genre.read(definition.example);
  const drafts = times(DRAFTS, (seed) => generator && draft(genre, generator.size, { seed }));
  const random = seededRandom(1);
  const met = [example, ...drafts].flatMap((made) => {
    if (made?.solution === undefined) return [];
    const clues = random.shuffled(genre.clues(made.puzzle));
    const { solution } = made;
    return SHARES.ofClues.slice(0, clues.length > 0 ? Infinity : 1).flatMap((share) => {
      const puzzle = genre.withoutClues(made.puzzle, clues.slice(Math.floor(share * clues.length)));
      return techniquesMetIn(genre, { puzzle, solution }, random);
    });
  });
  const byCost = (one: Technique, other: Technique): number => one.cost - other.cost;
  const all = [...met, ...SUPPOSITIONS].filter(({ cost }) => cost > 0).sort(byCost);
  return [...new Map(all.map((technique) => [technique.name, technique])).values()].sort(byCost);
}

/** The techniques that the genre's puzzles use, the cheapest first. Each is at the most that it costs. */
export function techniquesIn<P extends Puzzle, S>(genre: Genre<P, S>): Technique[] {
  const techniques = known.get(genre) ?? repertoireOf(genre);
  known.set(genre, techniques);
  return [...techniques];
}
