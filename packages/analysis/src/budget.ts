import { type Model, type ModelOptions, withModel } from "@gp/solver";

/** What each kind of work costs, against the making of one variable. */
const COSTS = { model: 100, conflict: 20, supposition: 2, variableOfInstance: 0.25, stepOfDraft: 20, effort: 100 };

/** A count of work done. Unlike time it is the same on every machine, so what rests on it can be repeated. */
export class Work {
  spent = 0;

  addModel(variables: number, conflicts: number): void {
    this.spent += COSTS.model + variables + COSTS.conflict * conflicts;
  }

  addSuppositions(count: number): void {
    this.spent += COSTS.supposition * count;
  }

  /** By the variables that they bear on, in all. */
  addInstances(variables: number): void {
    this.spent += COSTS.variableOfInstance * variables;
  }

  addWalk(effort: number): void {
    this.spent += COSTS.effort * effort;
  }

  addStepOfDraft(): void {
    this.spent += COSTS.stepOfDraft;
  }
}

export interface Budget extends ModelOptions {
  readonly deadline: number;
  readonly work?: Work;
}

/** As `withModel`, and adds what the model cost to the work. */
export function withBudget<T>({ work, ...options }: Budget, use: (model: Model) => T): T {
  return withModel(options, (model) => {
    try {
      return use(model);
    } finally {
      // Literals are numbered in pairs, so a new one tells how many variables came before it.
      work?.addModel(model.boolean() / 2, model.engine.conflicts);
    }
  });
}
