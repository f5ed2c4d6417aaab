const STEPS_PER_COMPARISON = 4_000_000;
const STEPS_PER_PAIR = 100_000;

/** Bounds a search in steps, not in time, so that every machine gives the same answer. */
export class Budget {
  constructor(
    private steps = STEPS_PER_COMPARISON,
    private readonly parent?: Budget,
  ) {}

  /** Returns false once the steps are used up. */
  spend(steps: number): boolean {
    this.steps -= steps;
    return (this.parent?.spend(steps) ?? true) && this.steps >= 0;
  }

  /** A share of this budget, so that one hard pair of rules cannot starve the rest. */
  forPair(): Budget {
    return new Budget(STEPS_PER_PAIR, this);
  }
}
