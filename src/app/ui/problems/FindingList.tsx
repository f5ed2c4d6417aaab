import { useState, type ReactNode } from 'react';
import type { FindingGroup } from '../../../core/lint/finding-groups.ts';
import type { Severity } from '../../../core/lint/rule.ts';
import { lineRef, listOf } from '../../../core/text/message.ts';
import { formatNumber } from '../../../core/text/words.ts';
import { Icon } from '../common/Icon.tsx';
import { LineLink, Prose } from '../common/Prose.tsx';
import { useShowMore } from '../common/use-show-more.tsx';
import { Fixes, IntendedButton } from './Fixes.tsx';

const WORDS: Record<Severity, string> = { error: 'Error', warning: 'Warning', info: 'Info' };
/** Each shown fix costs the worker a comparison, so long lists open a little at a time. */
const PAGE = 10;

function SeverityWord({ severity }: { severity: Severity }): ReactNode {
  return (
    <span className={`severity ${severity}`}>
      <Icon name={severity} /> {WORDS[severity]}
    </span>
  );
}

interface Props {
  group: FindingGroup;
  /** The text that the findings are of. */
  text: string;
  isStale: boolean;
}

const LINES_SHOWN = 8;

export default function FindingList({ group, text, isStale }: Props): ReactNode {
  const { severity, title, total } = group;
  const [isOpen, setIsOpen] = useState(false);
  const [shown, more] = useShowMore(group.findings, PAGE, PAGE);
  const findings = (isOpen ? shown : shown.slice(0, 1)).map((finding, index) => (
    <div key={index} className="finding">
      <p>
        <LineLink line={finding.line} /> <Prose text={finding.message} />
      </p>
      <Fixes finding={finding} text={text} isStale={isStale} />
      <IntendedButton finding={finding} text={text} isStale={isStale} />
    </div>
  ));
  const others = (isOpen ? [] : group.findings)
    .flatMap(({ line, alsoOn }) => [line, ...alsoOn])
    .slice(1);
  return (
    <li>
      <SeverityWord severity={severity} />
      <div className="findings">
        {findings}
        {isOpen &&
          (more ||
            (total > group.findings.length && (
              <p className="muted">The rest appear as these are fixed.</p>
            )))}
        {others.length > 0 && (
          <p className="fine-print">
            Also on <Prose text={listOf(others.map(lineRef), LINES_SHOWN, 'more')} />.
          </p>
        )}
        {total > 1 && (
          <button
            type="button"
            className="link"
            aria-expanded={isOpen}
            onClick={() => setIsOpen(!isOpen)}
          >
            {isOpen ? 'Show only the first' : `${formatNumber(total - 1)} more like this`}: {title}
          </button>
        )}
      </div>
    </li>
  );
}
