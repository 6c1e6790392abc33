const CONFLICTS_PER_UNIT = 50;
const FIRST_REDUCTION = 2000;
const REDUCTION_GROWTH = 300;

/** Says when to start the search afresh, by the Luby sequence (1 1 2 1 1 2 4…), and when to forget clauses. */
export class Restarts {
  conflicts = 0;
  private round = 1;
  private units = 1;
  private nextRestart = CONFLICTS_PER_UNIT;
  private reductions = 0;
  private nextReduction = FIRST_REDUCTION;

  takeRestart(): boolean {
    if (this.conflicts < this.nextRestart) return false;
    if ((this.round & -this.round) === this.units) {
      this.round++;
      this.units = 1;
    } else this.units *= 2;
    this.nextRestart = this.conflicts + this.units * CONFLICTS_PER_UNIT;
    return true;
  }

  get reductionIsDue(): boolean {
    return this.conflicts >= this.nextReduction;
  }

  noteReduction(): void {
    this.nextReduction = this.conflicts + FIRST_REDUCTION + ++this.reductions * REDUCTION_GROWTH;
  }
}
