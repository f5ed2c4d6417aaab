import type { ReactNode } from 'react';
import type { LineNote, ReviewRow } from '../../../core/advice/preview.ts';
import { clip, inert } from '../../../core/base/text/words.ts';
import { Icon } from '../common/Icon.tsx';
import { Prose } from '../common/Prose.tsx';
import { TableHead } from '../common/TableHead.tsx';
import { LinkButton } from '../common/buttons.tsx';
import { Checkbox } from '../common/fields.tsx';
import { useShowMore } from '../common/use-show-more.tsx';

const ROWS_SHOWN = 12;

interface Props {
  rows: ReviewRow[];
  /** The user's own choice, which shows at once while its effect is still being checked. */
  ticked: number[] | undefined;
  onChange: (ticked: number[]) => void;
}

function headingFor(rows: ReviewRow[]): string {
  const allows = ({ action, rules }: ReviewRow): boolean =>
    action === 'remove' || rules.every((rule) => /^allow/i.test(rule));
  if (rows.some(({ action }) => action === 'fix')) return 'What it changes';
  if (rows.every(({ action }) => action === 'remove')) return 'What removing it changes';
  return rows.every(allows) ? 'What it allows' : 'What it blocks';
}

export function RuleTable({ rows, ticked, onChange }: Props): ReactNode {
  const [shown, more] = useShowMore(rows, ROWS_SHOWN);
  const chosen = ticked ?? rows.flatMap(({ id, isTicked }) => (isTicked ? id : []));
  const isAll = chosen.length === rows.length;
  const isMixed = rows.some(({ action }) => action !== rows[0]?.action);
  return (
    <div>
      <table className="ruled-table review-rows">
        <TableHead headings={['Rule', headingFor(rows), 'How we know']} />
        <tbody>
          {shown.map(({ id, action, rules, line, effect, source, isRisky }) => (
            <tr key={id}>
              <th scope="row">
                <Checkbox
                  checked={chosen.includes(id)}
                  onChange={(isOn) =>
                    onChange(isOn ? [...chosen, id] : chosen.filter((each) => each !== id))
                  }
                >
                  {rules.map((rule) => (
                    <code key={rule} translate="no">
                      {inert(clip(rule, 200))}{' '}
                    </code>
                  ))}
                  {line && (
                    <span className="fine-print">
                      {action === 'fix' ? 'Replaces line' : isMixed ? 'Remove line' : 'Line'} {line}
                    </span>
                  )}
                </Checkbox>
              </th>
              <td className={isRisky ? 'risky' : undefined}>
                {isRisky && <Icon name="error" />} <Prose text={effect} links={false} />
              </td>
              <td className="muted" data-label="How we know">
                <Prose text={source} links={false} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <div className="row">
        {more}
        {rows.length > 3 && (
          <LinkButton
            className="push-right"
            onClick={() => onChange(isAll ? [] : rows.map(({ id }) => id))}
          >
            {isAll ? 'Untick all' : 'Tick all'}
          </LinkButton>
        )}
      </div>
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
