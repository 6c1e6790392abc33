import { type Causes, type Literal, not, type Propagator, type Search } from "@gp/engine";
import { GUARD_TAG } from "../statement.js";
import { ARC, type Diagram, GOAL, LABEL, TARGET } from "./diagram.js";
import type { Workspace } from "./workspace.js";

function swapArcs(arcs: number[], one: number, other: number): void {
  for (let part = 0; part < ARC; part++) {
    const kept = arcs[one + part];
    arcs[one + part] = arcs[other + part];
    arcs[other + part] = kept;
  }
}

/** Moves the arcs that do not lead to the goal past the `ends`. Returns the mark of the labels that are left. */
export function dropDeadEnds(
  workspace: Workspace,
  layers: Diagram["layers"],
  ends: number[],
  forGood: boolean,
): number {
  const { nodeMarks: nodes, labelMarks: labels } = workspace;
  const onPath = workspace.newMark();
  nodes[GOAL] = onPath;
  for (let position = layers.length - 1; position >= 0; position--) {
    const arcs = layers[position];
    let end = ends[position];
    for (let arc = end - ARC; arc >= 0; arc -= ARC) {
      if (nodes[arcs[arc + TARGET]] === onPath) nodes[arcs[arc]] = labels[arcs[arc + LABEL]] = onPath;
      else {
        end -= ARC;
        swapArcs(arcs, arc, end);
      }
    }
    ends[position] = end;
    if (forGood) arcs.length = end;
  }
  return onPath;
}

const NO_PATH = -1;

/** Keeps the arcs that are still on a path at the front of their layers, and rules out the labels that have none. */
export class Paths implements Propagator {
  private ends: number[];
  /** The `ends` before any decision. Explanations may ignore the arcs past them. */
  private rootEnds: number[];
  private readonly history: { readonly level: number; readonly ends: number[] }[] = [];
  /** Labels that this has ruled out itself, and so need not look at when it hears of them. */
  private readonly echoes: boolean[];
  private echoCount = 0;
  private isStale = false;

  constructor(
    private readonly search: Search,
    private readonly guard: Literal,
    private readonly diagram: Diagram,
    private readonly workspace: Workspace,
  ) {
    const { layers, literals } = diagram;
    this.ends = this.rootEnds = layers.map((arcs) => arcs.length);
    this.echoes = literals.map(() => false);
    for (let label = 0; label < literals.length; label++) search.watch(not(literals[label]), label);
  }

  notice(label: number): void {
    if (label === GUARD_TAG || !this.echoes[label]) this.isStale = true;
    else {
      this.echoes[label] = false;
      this.echoCount--;
    }
  }

  propagate(): void {
    const { search, history, workspace } = this;
    if (!this.isStale || !search.isTrue(this.guard)) return;
    this.isStale = false;
    if (search.level > (history.at(-1)?.level ?? 0)) {
      history.push({ level: search.level, ends: this.ends });
      this.ends = this.ends.slice();
    }
    if (!this.dropUnreachable()) {
      search.implyLazily(not(this.guard), NO_PATH);
      return;
    }
    const { layers, literals } = this.diagram;
    const onPath = dropDeadEnds(workspace, layers, this.ends, false);
    const { labelMarks } = workspace;
    for (let label = 0; label < literals.length && !search.failed; label++) {
      if (labelMarks[label] === onPath || search.isFalse(literals[label])) continue;
      this.echoes[label] = true;
      this.echoCount++;
      search.implyLazily(not(literals[label]), label);
    }
  }

  /** False if the goal is out of reach. */
  private dropUnreachable(): boolean {
    const { search, ends, workspace } = this;
    const { layers, literals } = this.diagram;
    const { nodeMarks: nodes, labelMarks: labels } = workspace;
    const reached = workspace.newMark();
    for (let label = 0; label < literals.length; label++) if (!search.isFalse(literals[label])) labels[label] = reached;
    nodes[0] = reached;
    for (let position = 0; position < layers.length; position++) {
      const arcs = layers[position];
      let end = ends[position];
      for (let arc = end - ARC; arc >= 0; arc -= ARC) {
        if (labels[arcs[arc + LABEL]] === reached && nodes[arcs[arc]] === reached) nodes[arcs[arc + TARGET]] = reached;
        else {
          end -= ARC;
          swapArcs(arcs, arc, end);
        }
      }
      ends[position] = end;
    }
    return nodes[GOAL] === reached;
  }

  undo(level: number): void {
    const { history } = this;
    while (history.length > 0 && history[history.length - 1].level > level) {
      this.ends = history[history.length - 1].ends;
      history.pop();
    }
    if (this.echoCount > 0) this.echoes.fill(false);
    this.echoCount = 0;
  }

  /**
   * Supposes the forced label, and walks from the start over every arc that cannot complete a path.
   * The labels of the arcs that could are the causes.
   */
  explain(literal: Literal, forced: number, causes: Causes): void {
    const { search, rootEnds, workspace } = this;
    const { layers, literals, firstLabels } = this.diagram;
    const { nodeMarks: nodes, labelMarks: labels } = workspace;
    const [open, blamed, leadsToGoal, reached] = [
      workspace.newMark(),
      workspace.newMark(),
      workspace.newMark(),
      workspace.newMark(),
    ];
    nodes[GOAL] = leadsToGoal;
    for (let position = layers.length - 1; position >= 0; position--) {
      const isForced = forced >= firstLabels[position] && forced < firstLabels[position + 1];
      for (let label = firstLabels[position]; label < firstLabels[position + 1]; label++) {
        if (isForced) labels[label] = label === forced ? open : blamed;
        else if (!search.heldBefore(not(literals[label]), literal)) labels[label] = open;
      }
      const arcs = layers[position];
      for (let arc = rootEnds[position] - ARC; arc >= 0; arc -= ARC) {
        if (labels[arcs[arc + LABEL]] === open && nodes[arcs[arc + TARGET]] === leadsToGoal)
          nodes[arcs[arc]] = leadsToGoal;
      }
    }
    nodes[0] = reached;
    for (let position = 0; position < layers.length; position++) {
      const arcs = layers[position];
      const end = rootEnds[position];
      for (let arc = 0; arc < end; arc += ARC) {
        if (nodes[arcs[arc]] !== reached || nodes[arcs[arc + TARGET]] !== leadsToGoal) continue;
        const label = arcs[arc + LABEL];
        if (labels[label] !== blamed) causes.push(not(literals[label]));
        labels[label] = blamed;
      }
      for (let arc = 0; arc < end; arc += ARC) {
        if (nodes[arcs[arc]] === reached && labels[arcs[arc + LABEL]] !== blamed) nodes[arcs[arc + TARGET]] = reached;
      }
    }
    if (forced !== NO_PATH) causes.push(this.guard);
  }
}
