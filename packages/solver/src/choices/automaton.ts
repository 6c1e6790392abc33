import { not } from "@gp/engine";
import type { Model } from "../model.js";
import type { Choice } from "./choice.js";
import { type Automaton, unroll } from "./diagram.js";
import { dropDeadEnds, Paths } from "./paths.js";
import { Prefix } from "./prefix.js";
import type { LinePlace } from "./ways.js";
import { workspaceOf } from "./workspace.js";

const USUAL_MOST_ARCS = 100_000;

/**
 * The automaton accepts the values along the line, and every value that it could not accept is ruled out at once.
 * If that takes a diagram of more than `mostArcs` arcs, the line is only checked as it fills, and it returns false.
 * Hints speak of the ways that are left to fill the `place`.
 */
export function requireAccepted<T>(
  model: Model,
  line: readonly Choice<T>[],
  automaton: Automaton,
  mostArcs = USUAL_MOST_ARCS,
  place?: LinePlace<T>,
): boolean {
  if (requireAcceptedIfSmall(model, line, automaton, mostArcs, place)) return true;
  model.instance(
    () => model.teaching.choices.prefixWords(line, place),
    () => model.propagator((search, guard) => new Prefix(search, guard, line, automaton)),
  );
  return false;
}

/** As `requireAccepted`, for a constraint that is stated another way too: over its budget, it requires nothing. */
export function requireAcceptedIfSmall<T>(
  model: Model,
  line: readonly Choice<T>[],
  automaton: Automaton,
  mostArcs: number,
  place?: LinePlace<T>,
): boolean {
  const diagram = unroll(model, line, automaton, mostArcs);
  if (!diagram) return false;
  const { layers, literals, nodeCount } = diagram;
  const workspace = workspaceOf(model);
  workspace.reserve(nodeCount, literals.length);
  const ends = layers.map((arcs) => arcs.length);
  const onPath = dropDeadEnds(workspace, layers, ends, true);
  const unused = literals.filter((_, label) => workspace.labelMarks[label] !== onPath);
  model.instance(
    () => model.teaching.choices.diagramWords(line, diagram, place),
    () => {
      for (const literal of unused) model.require(not(literal));
      // A single path has been required in full by now, and so has the lack of any.
      if (literals.length > unused.length + line.length)
        model.propagator((search, guard) => new Paths(search, guard, diagram, workspace));
    },
  );
  return true;
}

/** As `requireAcceptedIfSmall`, for a pattern: it follows from the rules, and only hints get it. */
export function teachAccepted<T>(
  model: Model,
  line: readonly Choice<T>[],
  automaton: Automaton,
  mostArcs: number,
  place: LinePlace<T>,
): void {
  model.pattern(() => model.teaching.choices.requireAcceptedIfSmall(model, line, automaton, mostArcs, place));
}
