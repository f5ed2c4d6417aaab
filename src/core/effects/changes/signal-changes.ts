import { groupBy } from '../../base/memo.ts';
import { knownField } from '../../robots/readings/fields.ts';
import { preferencesIn } from '../../robots/syntax/field-values.ts';
import type { RobotsFile } from '../../robots/syntax/parse.ts';
import { SIGNAL_FIELDS } from '../access/ai-policy.ts';

/** One preference, such as `ai-train=no`, on one line. */
interface Signal {
  field: (typeof SIGNAL_FIELDS)[number];
  /** Empty where it speaks for the whole site. */
  path: string;
  key: string;
  value: string;
}

/** What an edit does to one preference. `value` is the new one, unless it is removed. */
export type SignalChange = Signal &
  (
    | { kind: 'changed'; was: string }
    /** `isElsewhere`: other lines say the same both before and after. */
    | { kind: 'added' | 'removed'; isElsewhere: boolean }
  );

function signalsOf(file: RobotsFile): Signal[] {
  return file.lines.flatMap((line) => {
    const field = SIGNAL_FIELDS.find((candidate) => candidate === knownField(line));
    if (!field || line.value === '') return [];
    const path = /^\/\S*/.exec(line.value)?.[0] ?? '';
    return preferencesIn(field, line.value.toLowerCase()).map(([key, value = '']) => ({
      field,
      path,
      key,
      value,
    }));
  });
}

/** Key by key, since a line that loses one preference is no new line. */
export function findSignalChanges(before: RobotsFile, after: RobotsFile): SignalChange[] {
  const was = groupBy(signalsOf(before), (signal) => JSON.stringify(signal));
  const is = groupBy(signalsOf(after), (signal) => JSON.stringify(signal));
  const surplus = (own: typeof was, other: typeof was): (Signal & { isElsewhere: boolean })[] =>
    [...own].flatMap(([id, [signal, ...copies]]) =>
      signal && copies.length >= (other.get(id)?.length ?? 0)
        ? [{ ...signal, isElsewhere: other.has(id) }]
        : [],
    );
  const topicOf = ({ field, path, key }: Signal): string => JSON.stringify([field, path, key]);
  const byTopic = groupBy<SignalChange, string>(
    [
      ...surplus(was, is).map((signal) => ({ ...signal, kind: 'removed' as const })),
      ...surplus(is, was).map((signal) => ({ ...signal, kind: 'added' as const })),
    ],
    topicOf,
  );
  return [...byTopic.values()].flatMap((changes): SignalChange[] => {
    const [lost, gained] = changes;
    return changes.length === 2 && lost?.kind === 'removed' && gained?.kind === 'added'
      ? [{ ...gained, kind: 'changed', was: lost.value }]
      : changes;
  });
}
