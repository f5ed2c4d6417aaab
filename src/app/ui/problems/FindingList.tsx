import { useState, type ReactNode } from 'react';
import type { Finding, FindingGroup } from '../../../core/lint/finding-groups.ts';
import type { Severity } from '../../../core/lint/rule.ts';
import { INTENDED } from '../../../core/lint/silencers.ts';
import { lineRef, listOf } from '../../../core/text/message.ts';
import { formatNumber } from '../../../core/text/words.ts';
import { Icon } from '../common/Icon.tsx';
import { LineLink, Prose } from '../common/Prose.tsx';
import { useShowMore } from '../common/use-show-more.tsx';
import { EditButton } from '../edits/EditButton.tsx';

const WORDS: Record<Severity, string> = { error: 'Error', warning: 'Warning', info: 'Info' };
const PAGE = 10;

function SeverityWord({ severity }: { severity: Severity }): ReactNode {
  return (
    <span className={`severity ${severity}`}>
      <Icon name={severity} /> {WORDS[severity]}
    </span>
  );
}

function Fixes({
  code,
  finding,
  isStale,
}: {
  code: string;
  finding: Finding;
  isStale: boolean;
}): ReactNode {
  const { index, line, message, fixLabels, canSilence } = finding;
  const target = { index, code, line };
  return (
    <div className="fix">
      {fixLabels.map((label, option) => (
        <EditButton
          key={option}
          className="small"
          disabled={isStale}
          title={label}
          reason={message}
          request={{ kind: 'fix', finding: target, option }}
        />
      ))}
      {canSilence && (
        <EditButton
          className="link fine-print"
          disabled={isStale}
          title={INTENDED}
          request={{ kind: 'silence', finding: target }}
        />
      )}
    </div>
  );
}

interface Props {
  group: FindingGroup;
  isStale: boolean;
}

const LINES_SHOWN = 8;

export default function FindingList({ group, isStale }: Props): ReactNode {
  const { severity, title, total } = group;
  const [isOpen, setIsOpen] = useState(false);
  const [shown, more] = useShowMore(group.findings, PAGE, PAGE);
  const findings = (isOpen ? shown : shown.slice(0, 1)).map((finding, index) => (
    <div key={index} className="finding">
      <p>
        <LineLink line={finding.line} /> <Prose text={finding.message} />
      </p>
      <Fixes code={group.code} finding={finding} isStale={isStale} />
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
