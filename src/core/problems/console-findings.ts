import { present, say } from '../base/text/message.ts';
import { count } from '../base/text/words.ts';
import { MAIN_CRAWLER } from '../evidence/lists/judge.ts';
import type { ConsoleReason } from '../evidence/lists/search-console.ts';
import {
  consoleTriageOf,
  describeExamples,
  triagedIn,
  type ConsoleStep,
} from './console-triage.ts';
import type { Evidence } from './evidence.ts';
import { onEachLine } from './listed-urls.ts';
import type { Finding, Scale } from './rule.ts';

type Outcome = Pick<Finding, 'severity' | 'title' | 'message' | 'advice' | 'harm'>;

const urls = ({ count: amount }: Scale): string => count(amount, 'URL');

const ALLOW: Outcome = {
  severity: 'warning',
  harm: 'pages',
  title: (scale) => `Google can’t crawl ${urls(scale)} that you want in search`,
  message: ({ example }) => say`Search Console lists pages such as ${example} as blocked.`,
  advice: 'Allow these URLs.',
};

const ALLOWED_NOW: Outcome = {
  severity: 'info',
  title: (scale) => `No rule blocks ${urls(scale)} that Search Console lists`,
  message: ({ example }) =>
    say`This file allows ${example}, so Google saw another file, or has not been back.`,
};

const OUTCOMES: Record<ConsoleReason, Partial<Record<ConsoleStep, Outcome>>> = {
  blocked: {
    allow: ALLOW,
    ask: {
      severity: 'warning',
      title: (scale) => `Search Console lists ${urls(scale)} as blocked`,
      message: ({ example }) =>
        say`That is a problem only if pages such as ${example} should be in Google.`,
    },
    nothing: {
      severity: 'info',
      title: (scale) => `Search Console lists ${urls(scale)} that you mean to block`,
      message: ({ example }) => say`Pages such as ${example} do not belong in search.`,
      advice: 'There is nothing to do.',
    },
    request: {
      ...ALLOWED_NOW,
      advice: 'Once this file is live, request indexing in Search Console.',
    },
  },
  indexed: {
    allow: ALLOW,
    ...Object.fromEntries(
      ['ask', 'noindex-first', 'has-noindex'].map((step): [string, Outcome] => [
        step,
        {
          severity: 'warning',
          title: (scale) => `Google has indexed ${urls(scale)} that it can’t crawl`,
          message: ({ example }) =>
            say`Pages such as ${example} can show in search with no description.`,
        },
      ]),
    ),
    keep: {
      severity: 'info',
      title: (scale) => `Google has indexed ${urls(scale)} for search, sorting or actions`,
      message: ({ example }) => say`Allowing URLs such as ${example} would make a crawl trap.`,
      advice: 'Keep the block.',
    },
    validate: {
      ...ALLOWED_NOW,
      advice: 'Once this file is live, choose Validate fix in Search Console.',
    },
  },
};

export function* consoleFindings(reason: ConsoleReason, evidence: Evidence): Iterable<Finding> {
  const triage = consoleTriageOf(evidence).find((each) => each.reason === reason);
  for (const { step, rows, rule, fix } of triagedIn(evidence, reason)) {
    const outcome = OUTCOMES[reason][step];
    if (outcome && triage)
      yield* onEachLine(evidence, rows, {
        ...outcome,
        certainty: 'listed',
        crawlers: rule ? [MAIN_CRAWLER] : undefined,
        details: present([describeExamples(triage)]),
        // Only the owner can say whether the others are to be allowed.
        remedy: (step === 'allow' && fix) || null,
      });
  }
}

export const CONSOLE_EXAMPLE = {
  file: 'Disallow: /guides/',
  list: 'URL,Last crawled\n/guides/boots,2026-12-21',
};
