import { groupBy } from '../../base/memo.ts';
import { code, say, type Message } from '../../base/text/message.ts';
import { clip, count } from '../../base/text/words.ts';
import { locate, runChecks } from '../../effects/checks.ts';
import { RANKS } from '../../effects/ranks.ts';
import { filesIn } from '../evidence.ts';
import { isIntended, MAX_EXAMPLES, type AuditRule } from '../problem.ts';

export const checkFailed: AuditRule = (evidence) => {
  const { host: ownHost, checks } = evidence;
  const files = new Map(filesIn(evidence));
  const byHost = groupBy(checks, ({ url }) => (ownHost === '' ? '' : locate(url, ownHost).host));
  const failed = [...byHost].flatMap(([host, own]) => {
    const file = files.get(host)?.file;
    if (!file) return [];
    return runChecks(file, own).flatMap(([failure], index) => {
      const check = own[index];
      if (!check || !failure || isIntended(file, failure.line, 'check-failed')) return [];
      return { ...check, agent: failure.agent, line: host === ownHost ? failure.line : null };
    });
  });
  const describe = ({ url, expect, agent }: (typeof failed)[number]): Message =>
    say`${code(url)} must be ${expect} for ${clip(agent, 40)}, and it is not.`;
  const [first, ...others] = failed;
  if (!first) return [];
  return [
    {
      code: 'check-failed',
      severity: 'error',
      rank: failed.some(({ expect }) => expect === 'allowed')
        ? RANKS.protectedUrls
        : RANKS.privatePaths,
      title: `${count(failed.length, 'of your checks fails', 'of your checks fail')}`,
      message: describe(first),
      advice: 'Change the rule, or the check if it is out of date.',
      details: others.slice(0, MAX_EXAMPLES - 1).map(describe),
      lines: [...new Set(failed.flatMap(({ line }) => line ?? []))],
      count: failed.length,
      examples: failed.slice(0, MAX_EXAMPLES).map(({ url }) => url),
    },
  ];
};
