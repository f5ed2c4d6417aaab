import type { Impact } from './impact.ts';

/** What an edit does to a list, for one crawler. */
export interface ListImpact {
  agent: string;
  weightLabel: string | null;
  impact: Impact;
}
