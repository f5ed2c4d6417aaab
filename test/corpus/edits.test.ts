import { expect, test } from 'vitest';
import { groupBy } from '../../src/core/base/memo.ts';
import { scopesOf } from '../../src/core/edits/scopes.ts';
import { requestPath } from '../../src/core/robots/match/request-path.ts';
import { corpus, corpusCases, realFiles } from '../support/corpus.ts';
import { checkEdit } from '../support/edits.ts';

const NAMES = [
  'Googlebot',
  'Googlebot-Image',
  'Bingbot',
  'GPTBot',
  'OAI-SearchBot',
  'Slurp',
  'FooBot',
];
const AUDIENCES = ['crawler', 'group', 'all'];

function requestsFor(index, paths) {
  const rule = (kind, turn) => {
    const scopes = scopesOf(paths[(index + turn) % paths.length]);
    const { patterns } = scopes[(index + turn) % scopes.length];
    return { kind, patterns, agent: 'Googlebot', audience: AUDIENCES[(index + turn) % 3] };
  };
  return [
    { kind: 'block', purpose: 'ai-training' },
    { kind: index % 2 ? 'block' : 'unblock', agent: NAMES[index % NAMES.length] },
    rule('allow', 0),
    rule('disallow', 1),
    { kind: 'crawl-delay', agent: 'Bingbot', seconds: '7' },
  ];
}

test.skipIf(!corpus)(
  'edits to real files reach their aim, and change nothing else unannounced',
  () => {
    const casesOf = groupBy(corpusCases('real-verdicts.jsonl'), (entry) => entry.file);
    const outcomes = realFiles().flatMap(({ name, text }, index) => {
      const paths = [
        ...new Set(['/', ...(casesOf.get(name) ?? []).map(({ url }) => requestPath(url))]),
      ].filter((path) => path !== '/robots.txt');
      return requestsFor(index, paths).map((request) => [
        `${name} ${request.kind}`,
        checkEdit(text, request, NAMES, paths),
      ]);
    });
    const tooLarge = expect.stringContaining('only 500 KiB');
    expect(outcomes.filter(([, outcome]) => outcome !== 'done')).toEqual([
      ['docs.oracle.com.txt block', tooLarge],
      [expect.stringMatching(/^docs.oracle.com.txt (un)?block/), tooLarge],
      ['docs.oracle.com.txt allow', tooLarge],
      ['docs.oracle.com.txt disallow', tooLarge],
      ['docs.oracle.com.txt crawl-delay', tooLarge],
      // The edit owns up to what else it changes.
      ['www.channelstv.com.txt allow', 'warned'],
      ['www.isro.gov.in.txt disallow', expect.stringContaining('A rule this narrow')],
    ]);
  },
);
