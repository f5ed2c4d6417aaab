import { lineRef, say, type Message } from '../base/text/message.ts';
import type { Deadness } from './dead-rules.ts';

/** `refer` says how to point at the other rule, for a reader who sees an earlier text. */
export function describeDeadness(deadness: Deadness, refer = lineRef): Message {
  const source = 'by' in deadness ? deadness.by.source : null;
  const other = source ? refer(source.number) : 'the standard';
  return {
    'no-crawler': 'It applies to no crawler.',
    'matches-nothing': 'It matches no URL.',
    'allowed-anyway': 'Nothing blocks these URLs anyway.',
    duplicate: say`It repeats ${other}.`,
    covered: say`It adds nothing to ${other}.`,
    overruled: say`It always loses to ${other}.`,
  }[deadness.reason];
}
