import { useRef, useState, type ReactNode } from 'react';
import { lineList, plainText } from '../../../core/base/text/message.ts';
import { clip, formatNumber } from '../../../core/base/text/words.ts';
import {
  foldEntries,
  KIND_SUFFIXES,
  QUERY_PLACES,
  type Entry,
  type Fold,
} from '../../../core/effects/access/entries.ts';
import { readable } from '../../../core/effects/phrases.ts';
import { keyOf } from '../../../core/robots/match/terms.ts';
import { Icon } from '../common/Icon.tsx';
import { useShowMore } from '../common/use-show-more.tsx';
import { useReveal } from '../hooks.ts';

const CHIPS_SHOWN = 8;
/** Each further click leads to its next line. */
function EntryChip({ entry, lead }: { entry: Entry; lead?: string }): ReactNode {
  const reveal = useReveal();
  const clicks = useRef(0);
  const { kind, subject, allowed, lines, only } = entry;
  return (
    <button
      type="button"
      className={`entry ${allowed ? 'allowed' : 'blocked'}`}
      title={`${allowed ? 'Allowed' : 'Blocked'} by ${plainText(lineList(lines))}`}
      onClick={() => reveal(lines[clicks.current++ % lines.length] ?? 1)}
    >
      {lead && `${lead} `}
      <code translate="no">{clip(readable(subject), 60)}</code>
      {KIND_SUFFIXES[kind]}
      {only && <span className="fine-print"> {QUERY_PLACES[only]}</span>}
    </button>
  );
}

function WithExceptions({ entry }: { entry: Entry }): ReactNode {
  const [exceptions, more] = useShowMore(entry.exceptions, 2);
  return (
    <>
      <EntryChip entry={entry} />
      {exceptions.map((exception) => (
        <EntryChip key={keyOf(exception)} entry={exception} lead="except" />
      ))}
      {more}
    </>
  );
}

function FoldChip({ folder, entries }: Fold): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        className="entry"
        aria-expanded={isOpen}
        onClick={() => setIsOpen(!isOpen)}
      >
        {formatNumber(entries.length)} in <code translate="no">{clip(readable(folder), 40)}</code>{' '}
        <Icon name="chevron" />
      </button>
      {isOpen && <EntryChips entries={entries} within={folder} />}
    </>
  );
}

/** A long list is folded by folder, and shows its largest folds first. */
export function EntryChips({ entries, within }: { entries: Entry[]; within?: string }): ReactNode {
  const items = entries.length > CHIPS_SHOWN ? foldEntries(entries, within) : entries;
  const [shown, more] = useShowMore(items, CHIPS_SHOWN, 40);
  return (
    <div className="chips">
      {shown.map((item) =>
        'entries' in item ? (
          <FoldChip key={item.folder} {...item} />
        ) : (
          <WithExceptions key={`${keyOf(item)} ${item.allowed}`} entry={item} />
        ),
      )}
      {more}
    </div>
  );
}
