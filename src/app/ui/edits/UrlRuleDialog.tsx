import { useState, type ReactNode } from 'react';
import { clip } from '../../../core/base/text/words.ts';
import { scopesOf } from '../../../core/edits/scopes.ts';
import type { Audience } from '../../../core/edits/url-rule.ts';
import { isSearchEngine } from '../../../core/effects/access/site-blocks.ts';
import { HOW_TO_NOINDEX } from '../../../core/effects/phrases.ts';
import { nameOf } from '../../../core/robots/crawlers/catalogue.ts';
import { testedAgent, type Judged } from '../../state/answer.ts';
import { Choices } from '../common/fields.tsx';
import { Prose } from '../common/Prose.tsx';
import type { DialogProps } from '../common/use-dialog.tsx';
import { useWorkbench } from '../hooks.ts';
import ReviewDialog from './ReviewDialog.tsx';

function audiencesOf({ crawler, explanation }: Judged): { value: Audience; label: string }[] {
  const name = clip(nameOf(crawler), 40);
  const { basis, token, groups } = explanation.selection;
  const isShared =
    basis === 'named' ? groups.some(({ agents }) => agents.length > 1) : basis !== 'star-ignored';
  const group = basis === 'named' ? 'its group' : `the ${token ?? '*'} group`;
  return [
    ...(isShared
      ? [{ value: 'group' as const, label: `${name} and the others that follow ${group}` }]
      : []),
    { value: 'crawler', label: `Only ${name}` },
    { value: 'all', label: 'All crawlers, in every group' },
  ];
}

export default function UrlRuleDialog({ onClose }: DialogProps): ReactNode {
  const workbench = useWorkbench();
  const [{ answer, draft }] = useState(workbench.getState);
  const [scope, setScope] = useState(0);
  const [chosen, setChosen] = useState<Audience>();
  if (answer.kind !== 'judged') return null;
  const { allowed, path } = answer.explanation.verdict;
  const scopes = scopesOf(path);
  const audiences = audiencesOf(answer);
  const audience = chosen ?? audiences[0]?.value ?? 'crawler';
  return (
    <ReviewDialog
      title={allowed ? 'Block this URL' : 'Allow this URL'}
      request={{
        kind: allowed ? 'disallow' : 'allow',
        patterns: scopes[scope]?.patterns ?? [],
        agent: testedAgent(draft.agent),
        audience,
        path,
      }}
      onClose={onClose}
    >
      <Choices
        legend="What"
        value={scope}
        onChange={setScope}
        options={scopes.map(({ label, patterns }, value) => ({
          value,
          label: (
            <>
              {clip(label, 50)}{' '}
              <code translate="no" className="muted">
                {clip(patterns.join('  '))}
              </code>
            </>
          ),
        }))}
      />
      <Choices legend="For whom" value={audience} onChange={setChosen} options={audiences} />
      {allowed && isSearchEngine(answer.crawler) && (
        <p className="aside">
          <b>To get a page out of search, don’t block it:</b> <Prose text={HOW_TO_NOINDEX} /> A
          blocked page can stay listed.
        </p>
      )}
    </ReviewDialog>
  );
}
