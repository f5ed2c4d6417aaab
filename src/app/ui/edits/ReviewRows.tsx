import type { ReactNode } from 'react';
import type { LineNote, OptionalRule } from '../../../core/advice/preview.ts';
import { clip } from '../../../core/base/text/words.ts';
import { Checkbox } from '../common/fields.tsx';
import { Icon } from '../common/Icon.tsx';
import { Prose } from '../common/Prose.tsx';
import { TableHead } from '../common/TableHead.tsx';
import { useShowMore } from '../common/use-show-more.tsx';

const HARMLESS_SHOWN = 5;

interface Props {
  parts: OptionalRule[];
  /** The user's own choice, which shows at once while its effect is still being checked. */
  ticked: string[] | undefined;
  onChange: (ticked: string[]) => void;
}

export function PartTable({ parts, ticked, onChange }: Props): ReactNode {
  const risky = parts.filter(({ isRisky }) => isRisky);
  const [harmless, more] = useShowMore(
    parts.filter(({ isRisky }) => !isRisky),
    HARMLESS_SHOWN,
  );
  const chosen = ticked ?? parts.flatMap(({ rule, isTicked }) => (isTicked ? rule : []));
  const toggle = (rule: string): void =>
    onChange(chosen.includes(rule) ? chosen.filter((each) => each !== rule) : [...chosen, rule]);
  return (
    <div>
      <table className="ruled-table parts">
        <TableHead headings={['Rule', 'Effect']} />
        <tbody>
          {[...risky, ...harmless].map(({ rule, effect, isRisky }) => (
            <tr key={rule}>
              <th scope="row">
                <Checkbox checked={chosen.includes(rule)} onChange={() => toggle(rule)}>
                  <code translate="no">{clip(rule, 200)}</code>
                </Checkbox>
              </th>
              <td className={isRisky ? 'risky' : undefined}>
                {isRisky && <Icon name="error" />} <Prose text={effect} links={false} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {more}
    </div>
  );
}

export function NoteList({ notes }: { notes: LineNote[] }): ReactNode {
  const [shown, more] = useShowMore(notes, 6);
  if (notes.length === 0) return null;
  return (
    <div>
      <ul className="ruled line-notes" aria-label="Reasons">
        {shown.map(({ line, text, reason }, index) => (
          <li key={index}>
            <span className="muted">line {line}</span> <code translate="no">{text}</code>{' '}
            <span>
              <Prose text={reason} links={false} />
            </span>
          </li>
        ))}
      </ul>
      {more}
    </div>
  );
}
