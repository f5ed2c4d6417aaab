import { describe, expect, test } from 'vitest';
import { isFullyBlocked } from '../../src/core/effects/access/site-blocks.ts';
import { outlineOf } from '../../src/core/robots/readings/groups.ts';
import { standard } from '../../src/core/robots/readings/standard.ts';
import { findCrawler, lint } from '../../src/index.ts';
import { blockedAndUnblocked, checkAllow, differencesFrom, ENGINES } from '../support/access.ts';
import { corpus, realFiles } from '../support/corpus.ts';
import { planInWords } from '../support/edits.ts';
import { parsed } from '../support/parsed.ts';

describe.skipIf(!corpus)('on real files', () => {
  const files = () => [...realFiles(), ...realFiles('real-2026')];

  test('Block and then Unblock gives back the same bytes', () => {
    const changed = files().flatMap(({ name, text }) => {
      const last = outlineOf(parsed(text), standard).groups.at(-1)?.agents.at(-1)?.name;
      const targets = [{ agent: 'GPTBot' }, { agent: 'Googlebot' }];
      if (last && last !== '*') targets.push({ token: last });
      return targets
        .filter((target) => (blockedAndUnblocked(text, target) ?? text) !== text)
        .map((target) => [name, target]);
    });
    expect(changed).toEqual([]);
  });

  test('Allow gives AI crawlers the access of search engines, and names any new problem first', () => {
    const problems = (file) =>
      new Set(lint(file).flatMap(({ severity, code }) => (severity === 'info' ? [] : code)));
    const caused = files().flatMap(({ name, text }) => {
      const { file: after, cautions } = checkAllow(text, name);
      if (after.text === text) return [];
      const had = problems(parsed(text));
      if (cautions.join().includes('that the `*` rules block')) had.add('drops-general-rules');
      return [...problems(after)].filter((code) => !had.has(code)).map((code) => [name, code]);
    });
    expect(caused).toEqual([]);
  });

  test('Unblock opens nothing that is blocked for search engines', () => {
    const opened = files().flatMap(({ name, text }) => {
      const before = parsed(text);
      const engines = ENGINES.filter((engine) => !isFullyBlocked(before, engine));
      return ['GPTBot', 'AhrefsBot', 'FooBot'].flatMap((agent) => {
        const crawler = findCrawler(agent);
        if (engines.length === 0 || !isFullyBlocked(before, crawler)) return [];
        const after = parsed(planInWords(before, { kind: 'unblock', agent }).after);
        const isWider = (engine) =>
          differencesFrom(engine, after, crawler).some(({ before: rule }) => rule?.blocks);
        return engines.every(isWider) ? [[name, agent]] : [];
      });
    });
    expect(opened).toEqual([]);
  });
});
