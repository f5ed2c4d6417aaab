import { groupBy } from '../base/memo.ts';
import type { Message } from '../base/text/message.ts';
import { findingsOf } from '../problems/lint.ts';
import { SEVERITIES } from '../problems/rule.ts';
import { parse } from '../robots/syntax/parse.ts';

/** Each kind of error and warning that a template will have, the worst first, to be shown before it is used. */
export function cautionsOnNewFile(text: string): Message[] {
  const findings = findingsOf(parse(text))
    .filter(({ severity }) => severity !== 'info')
    .sort((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity));
  return [...groupBy(findings, ({ rule }) => rule).values()].flatMap(([first]) =>
    first ? [first.message] : [],
  );
}
