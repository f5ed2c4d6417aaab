import type { Case } from '../../core/documents/stored/case.ts';
import type { StoredDraft } from '../../core/documents/stored/stored-draft.ts';
import type { Clock } from './storage.ts';

export type NewDraft = Case &
  Pick<
    StoredDraft,
    'isReceived' | 'logHost' | 'patternAnswers' | 'platform' | 'platformWay' | 'listAgents'
  >;

// Not randomUUID, which a page served over plain HTTP lacks.
export function randomId(): string {
  return crypto.getRandomValues(new Uint32Array(3)).join('-');
}

/** Makes one tab's records, each with a stamp that no other has. */
export class Stamper {
  readonly tab = randomId();
  private count = 0;

  constructor(private readonly clock: Clock) {}

  restamp(draft: Omit<StoredDraft, 'stamp' | 'updatedAt'>): StoredDraft {
    const stamp = { tab: this.tab, count: ++this.count };
    return { ...draft, stamp, updatedAt: this.clock.now() };
  }

  /** Takes only a new draft's own fields from `given`, which may be another draft or a whole case file. */
  newDraft(given: NewDraft): StoredDraft {
    const { name, site, text, agent, url, baseline, checks } = given;
    const { staging, report, missing, isReceived, logHost, patternAnswers } = given;
    const { platform, platformWay, listAgents, wantedRules } = given;
    const content = { name, site, text, agent, url, baseline, checks };
    return this.restamp({
      version: 2,
      id: randomId(),
      deletedAt: null,
      ...content,
      ...(staging && { staging }),
      ...(report && { report }),
      ...(missing && { missing }),
      ...(isReceived && { isReceived }),
      ...(logHost && { logHost }),
      ...(patternAnswers && { patternAnswers }),
      ...(platform && { platform, platformWay }),
      ...(listAgents !== undefined && { listAgents }),
      ...(wantedRules && { wantedRules }),
    });
  }

  /** Where a save clashes, both sides are kept, and this one becomes a draft of its own. */
  copyOf(draft: StoredDraft): StoredDraft {
    return this.newDraft({ ...draft, name: `${draft.name} (copy)` });
  }
}
