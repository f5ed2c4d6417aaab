import { Fragment, memo, type ReactNode } from 'react';
import type { EditRequest } from '../../../core/advice/requests.ts';
import { clip } from '../../../core/text/words.ts';
import { extraRows, rowsByKind, type EntryRow } from '../../../core/wording/entries.ts';
import type { WordedCard } from '../../../core/wording/overview.ts';
import { askAbout } from '../../commands/view.ts';
import { Icon } from '../common/Icon.tsx';
import { Prose } from '../common/Prose.tsx';
import { EditButton } from '../edits/EditButton.tsx';
import { useWorkbench } from '../hooks.ts';
import { EntryChips } from './EntryChips.tsx';

const BLOCK_TRAINING: EditRequest = { kind: 'block', purpose: 'ai-training' };
/** A card with more gets a row to itself. */
const MANY_ENTRIES = 12;

function Rows({ rows }: { rows: EntryRow[] }): ReactNode {
  return (
    <dl className="entries">
      {rows.map(
        ([title, entries]) =>
          entries.length > 0 && (
            <Fragment key={title}>
              <dt>{title}</dt>
              <dd>
                <EntryChips entries={entries} />
              </dd>
            </Fragment>
          ),
      )}
    </dl>
  );
}

function Contrast({ card: { contrast }, first }: Props): ReactNode {
  const workbench = useWorkbench();
  if (!contrast) return null;
  const { extra, missing, example } = contrast;
  return (
    <>
      <p>
        Much as for {first}
        {example ? ', but ' : ':'}
        {example && (
          <>
            overlapping rules come out otherwise, as at{' '}
            <button
              type="button"
              className="link"
              onClick={() => askAbout(workbench, { url: example })}
            >
              <code translate="no">{clip(example)}</code>
            </button>
          </>
        )}
      </p>
      <Rows rows={extraRows(extra)} />
      {missing.length > 0 && (
        <div className="absent">
          <Rows rows={[['No rule for', missing]]} />
        </div>
      )}
    </>
  );
}

interface Props {
  card: WordedCard;
  /** The crawler of the first card. */
  first: string;
}

// A key press marks the cards as stale, and must not wait for thousands of entries to be folded again.
export const CrawlerCard = memo(function CrawlerCard({ card, first }: Props): ReactNode {
  const { state, heading, who, note, contrast, entries, isAlarming, trainersLeft } = card;
  const isLong = entries.length > 0;
  const size = entries.length > MANY_ENTRIES ? 'large' : isLong || contrast ? 'medium' : 'small';
  return (
    <section className="card" data-size={size} data-alarming={isAlarming}>
      <h2>
        {state.endsWith('closed') && <Icon name={isAlarming ? 'warning' : 'blocked'} />} {heading}
      </h2>
      <p className="muted">
        <Prose text={who} />
      </p>
      {isLong && <Rows rows={rowsByKind(card)} />}
      <Contrast card={card} first={first} />
      {note && (
        <p>
          <Prose text={note} />{' '}
          {trainersLeft > 0 && (
            <EditButton
              className="link"
              title={`Block the other ${trainersLeft}`}
              request={BLOCK_TRAINING}
            >
              Block the other {trainersLeft}
            </EditButton>
          )}
        </p>
      )}
    </section>
  );
});
