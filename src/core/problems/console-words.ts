import { code, present, say, type Message } from '../base/text/message.ts';
import { count } from '../base/text/words.ts';
import { HOW_TO_NOINDEX } from '../effects/phrases.ts';
import type { ConsoleStep, ConsoleTriage } from './console-triage.ts';

/** A few words for a table, and the reason or the steps. */
export const CONSOLE_STEPS: Record<ConsoleStep, { action: string; details?: Message[] }> = {
  ask: { action: 'Decide whether they belong in Google' },
  allow: { action: 'Allow them' },
  nothing: { action: 'Nothing. This is intended' },
  keep: {
    action: 'Keep the block',
    details: [
      'There is no end to such URLs. If you allow them, Google can waste its requests on thousands more. The few that are indexed seldom show in search.',
      say`If they have to go, ${HOW_TO_NOINDEX} Block them again once they have dropped out.`,
    ],
  },
  'noindex-first': {
    action: 'Add noindex, then allow them',
    details: [
      'A block does not take a page out of Google, and it keeps Google from seeing a noindex tag.',
      say`First put ${code('<meta name="robots" content="noindex">')} in the head of these pages. For a PDF, send the header ${code('X-Robots-Tag: noindex')}.`,
      'Then allow them, put the new file on your site, and choose Validate fix in Search Console.',
    ],
  },
  'has-noindex': { action: 'Allow them, so that Google sees their noindex' },
  request: { action: 'Request indexing, once this file is live' },
  validate: { action: 'Choose Validate fix, once this file is live' },
  'no-file': { action: 'Check that host’s own robots.txt' },
};

/** Answers "Is that bad?". */
export function describeTriage({ groups }: ConsoleTriage): string {
  const urlsWith = (...steps: ConsoleStep[]): number =>
    groups.reduce((sum, { step, urls }) => sum + (steps.includes(step) ? urls.length : 0), 0);
  const [toFix, toAsk, untested] = [
    urlsWith('allow', 'noindex-first', 'has-noindex'),
    urlsWith('ask'),
    urlsWith('no-file'),
  ];
  const [fine, allowed] = [urlsWith('nothing', 'keep'), urlsWith('request', 'validate')];
  return present([
    toFix + toAsk + untested === 0 && 'There is nothing to fix in the file.',
    toFix && `${count(toFix, 'URL needs', 'URLs need')} a fix.`,
    toAsk && `${count(toAsk, 'URL needs', 'URLs need')} a decision.`,
    untested && `${count(untested, 'URL was', 'URLs were')} not tested.`,
    fine && `${count(fine, 'URL is', 'URLs are')} rightly blocked.`,
    allowed && `${count(allowed, 'URL is', 'URLs are')} no longer blocked.`,
  ]).join(' ');
}
