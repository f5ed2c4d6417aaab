import type { Message } from '../../../base/text/message.ts';
import type { CatalogueEntry, Purpose } from '../types.ts';
import listed from './long-tail.json' with { type: 'json' };

// Facts from the ai.robots.txt project (https://github.com/ai-robots-txt/ai.robots.txt, MIT licence),
// to which `npm run refresh` adds. Each is "name|operator|obeys", and what is left out is unknown. Some
// purposes are model-labelled from that project's descriptions.

function entries(rows: string[], purpose: Purpose, note?: Message): CatalogueEntry[] {
  return rows.map((row) => {
    const [name = '', operator, obeys] = row.split('|');
    return {
      name,
      purpose,
      note,
      operator: operator || undefined,
      reading: operator === 'Google' ? 'google' : 'standard',
      obeys: obeys === 'yes' || obeys === 'no' ? obeys : undefined,
      secondHand: true,
      fromList: true,
    };
  });
}

export const longTail: CatalogueEntry[] = [
  ...entries(listed.training, 'ai-training'),
  ...entries(listed.search, 'ai-search'),
  ...entries(listed.fetchers, 'user-fetch'),
  ...entries(listed.agents, 'user-fetch', 'It is an agent that browses for its user.'),
  ...entries(listed.resellers, 'ai-other', 'It collects pages to supply to others.'),
  ...entries(listed.unknown, 'ai-other', 'Its purpose is not known.'),
  ...entries(['Bravebot'], 'ai-other', 'Whether Brave uses this name is unconfirmed.'),
];
