import { memo, useState, type ReactNode } from 'react';
import type { Statement } from '../../../core/analysis/describe.ts';
import { foldEntries, type Entry } from '../../../core/analysis/entries.ts';
import { nameOf } from '../../../core/crawlers/catalogue.ts';
import { keyOf } from '../../../core/match/terms.ts';
import { lineRef, listOf } from '../../../core/text/message.ts';
import { clip, formatNumber } from '../../../core/text/words.ts';
import { readable } from '../../../core/wording/terms.ts';
import { readListFiles } from '../../commands/url-list.ts';
import { chosenCrawler, ruleTreeJob } from '../../state/jobs.ts';
import { Failure } from '../common/Failure.tsx';
import { FileButton } from '../common/FileButton.tsx';
import { Prose } from '../common/Prose.tsx';
import { useShowMore } from '../common/use-show-more.tsx';
import { VerdictWord } from '../common/VerdictWord.tsx';
import { useJob, useSelector, useWorkbench } from '../hooks.ts';
import { ListProgress } from '../url-list/ListProgress.tsx';

const BRANCHES_SHOWN = 10;
const KIND_HINTS: Partial<Record<Entry['kind'], string>> = {
  prefix: '…',
  page: 'exactly',
  parameter: 'parameter',
  type: 'files',
};

function Leaf({ entry: { kind, subject, allowed, lines } }: { entry: Entry }): ReactNode {
  return (
    <li className="leaf">
      <span>
        {kind === 'site' ? (
          'Everything else'
        ) : (
          <code translate="no">{clip(readable(subject))}</code>
        )}{' '}
        <span className="muted">{KIND_HINTS[kind]}</span>
      </span>
      <VerdictWord allowed={allowed} />
      <span className="muted">
        {lines.length > 0 ? <Prose text={listOf(lines.map(lineRef), 1, 'more')} /> : 'no rule'}
      </span>
    </li>
  );
}

function Branch({ folder, entries }: { folder: string; entries: Entry[] }): ReactNode {
  const [isOpen, setIsOpen] = useState(entries.length <= 3);
  const blocked = entries.filter(({ allowed }) => !allowed).length;
  const tally = [
    blocked > 0 && `${formatNumber(blocked)} blocked`,
    blocked < entries.length && `${formatNumber(entries.length - blocked)} allowed`,
  ];
  return (
    <li>
      <details open={isOpen} onToggle={({ currentTarget }) => setIsOpen(currentTarget.open)}>
        <summary>
          <code translate="no">{clip(readable(folder))}</code>{' '}
          <span className="muted">{tally.filter(Boolean).join(', ')}</span>
        </summary>
        {isOpen && <Branches entries={entries} within={folder} />}
      </details>
    </li>
  );
}

function Branches({
  entries,
  within,
  rest,
}: {
  entries: Entry[];
  within?: string;
  rest?: Entry;
}): ReactNode {
  const [shown, more] = useShowMore(foldEntries(entries, within), BRANCHES_SHOWN, 40);
  return (
    <ul className="tree">
      {shown.map((item) =>
        'entries' in item ? (
          <Branch key={item.folder} {...item} />
        ) : (
          <Leaf key={`${keyOf(item)} ${item.allowed}`} entry={item} />
        ),
      )}
      {more && <li>{more}</li>}
      {rest && <Leaf entry={rest} />}
    </ul>
  );
}

const Tree = memo(function Tree({ statements }: { statements: Statement[] }): ReactNode {
  const entries = statements.map((statement): Entry => ({ ...statement, exceptions: [] }));
  return (
    <Branches
      entries={entries.filter(({ kind }) => kind !== 'site')}
      rest={entries.find(({ kind }) => kind === 'site')}
    />
  );
});

/** Stands in for the map until there are URLs to draw. */
export default function RuleTree(): ReactNode {
  const workbench = useWorkbench();
  const { result, isStale, error } = useJob(ruleTreeJob);
  const agent = useSelector(({ draft }) => nameOf(chosenCrawler(draft.agent)));
  const listError = useSelector(({ list }) => list.error);
  const isListEmpty = useSelector(({ list }) => list.loaded !== null);

  return (
    <section className="card stack">
      <h2>The site as {clip(agent, 40)} sees it</h2>
      <div className="aside row">
        <span>
          {isListEmpty
            ? 'That file holds no page URLs. The URL list tab says why.'
            : 'Add your sitemap, to see your own pages as a map.'}
        </span>
        <span className="push-right">
          <FileButton multiple onFiles={(files) => readListFiles(workbench, files)}>
            Choose a sitemap
          </FileButton>
        </span>
      </div>
      <ListProgress />
      <Failure message={error ?? listError} />
      <div aria-busy={isStale}>{result && <Tree statements={result} />}</div>
    </section>
  );
}
