import { code, say, type Message } from '../../base/text/message.ts';
import { directive } from '../../robots/readings/fields.ts';
import type { SignalChange } from '../changes/signal-changes.ts';
import type { AiPolicy, AiUse } from './ai-policy.ts';

/** Google has one user-agent, Google-Extended, for both training Gemini and grounding its answers. */
const GEMINI_CAVEAT =
  'Blocking it also stops Gemini from using and citing your pages, because Google-Extended controls both.';

export const AI_USE_WORDS: Record<AiUse, { title: string; meaning: string; bots: string }> = {
  'ai-training': {
    title: 'AI training',
    meaning: `Collecting your pages to train models. ${GEMINI_CAVEAT} Google Search and its AI Overviews are not affected.`,
    bots: 'AI training bots',
  },
  'ai-search': {
    title: 'AI search',
    meaning:
      'Indexing your pages so that AI answers can cite and link to them. Gemini follows the AI training choice instead.',
    bots: 'AI search bots',
  },
  'user-fetch': {
    title: 'User-triggered fetchers',
    meaning:
      'Reading a page because someone asked an assistant to. Some of these ignore robots.txt.',
    bots: 'assistants',
  },
};

const SIGNAL_WORDS = {
  yes: 'A Content-Signal or Content-Usage line permits this use.',
  no: 'A Content-Signal or Content-Usage line refuses this use.',
  both: 'The Content-Signal or Content-Usage lines disagree about this use.',
};

/** One word where the file is of one mind, and else whole sentences. */
export function describeStance(policy: AiPolicy, use: AiUse): string {
  const { choice, blocked, mostlyBlocked, narrower, wider, total, signal } = policy[use];
  if (choice !== 'mixed') return choice === 'block' ? 'Blocked' : 'Allowed';
  const some = (amount: number): string => `${amount} of ${total} ${AI_USE_WORDS[use].bots}`;
  const someAre = (amount: number): string => `${some(amount)} ${amount === 1 ? 'is' : 'are'}`;
  return [
    blocked > 0 && `${someAre(blocked)} blocked.`,
    mostlyBlocked > 0 && `${someAre(mostlyBlocked)} blocked from most of the site.`,
    narrower > 0 && `${someAre(narrower)} blocked from some URLs that search engines can crawl.`,
    wider > 0 && `${some(wider)} can crawl URLs that search engines cannot.`,
    blocked + mostlyBlocked + narrower + wider === 0 && `No ${AI_USE_WORDS[use].bots} are blocked.`,
    signal && SIGNAL_WORDS[signal],
    use === 'ai-training' &&
      blocked > 0 &&
      !policy.hasOptOut &&
      'The file lacks the one user-agent that opts out for several companies.',
  ]
    .filter(Boolean)
    .join(' ');
}

export function describeSignalChange(change: SignalChange): Message {
  const { field, path, key } = change;
  const line = (value: string): Message => code(directive(field, `${path} ${key}=${value}`.trim()));
  if (change.kind === 'changed')
    return say`${line(change.was)} will change to ${code(`${key}=${change.value}`)}.`;
  const where = { added: ' to more groups', removed: ' from some groups' }[change.kind];
  return say`${line(change.value)} will be ${change.kind}${change.isElsewhere ? where : ''}.`;
}
