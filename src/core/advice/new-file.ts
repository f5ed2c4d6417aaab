import { findingsOf } from '../lint/lint.ts';
import { SEVERITIES } from '../lint/rule.ts';
import { groupBy } from '../memo.ts';
import { parse } from '../syntax/parse.ts';
import type { Message } from '../text/message.ts';

/** Each kind of error and warning that a template will have, the worst first, to be shown before it is used. */
export function cautionsOnNewFile(text: string): Message[] {
  const findings = findingsOf(parse(text))
    .filter(({ severity }) => severity !== 'info')
    .sort((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity));
  return [...groupBy(findings, ({ rule }) => rule).values()].flatMap(([first]) =>
    first ? [first.message] : [],
  );
}
