import { memo, type ReactNode } from 'react';
import { clip } from '../../../core/base/text/words.ts';
import type { Standing } from '../../../core/effects/access/roster.ts';
import { TRAINING_OPT_OUT } from '../../../core/robots/crawlers/data/ai.ts';
import type { SiteState } from '../../../core/robots/proof/site-state.ts';
import { TestLink } from '../common/buttons.tsx';
import { LineLink } from '../common/Prose.tsx';
import { VerdictWord } from '../common/VerdictWord.tsx';
import { EditButton } from '../edits/EditButton.tsx';

export const STATE_TITLES: Record<SiteState, string> = {
  open: 'Allowed',
  partly: 'Partly blocked',
  closed: 'Blocked',
  unproven: 'Unknown',
};

const NO_GROUP_WORDS: Partial<Record<Standing['basis'], string>> = {
  'star-ignored': 'Ignores *',
  'too-large': 'File too large',
};

function Follows({ basis, token, groupLine }: Standing): ReactNode {
  if (groupLine === null)
    return <span className="muted">{NO_GROUP_WORDS[basis] ?? 'No group'}</span>;
  return (
    <>
      <LineLink line={groupLine} /> {basis !== 'named' && <code translate="no">{token}</code>}
    </>
  );
}

export const CrawlerRow = memo(function CrawlerRow(standing: Standing): ReactNode {
  const { agent, label, badge, allowed, state, isFullyBlocked, isPlaceholder, isUnknown } =
    standing;
  const verb = isFullyBlocked ? 'Unblock' : 'Block site';
  return (
    <tr>
      <th scope="row">
        <TestLink className="name" translate={isPlaceholder ? 'yes' : 'no'} question={{ agent }}>
          {isPlaceholder ? 'Any unlisted crawler' : clip(label, 40)}
        </TestLink>{' '}
        {badge && (
          <span
            className="badge"
            title={badge === 'retired' ? undefined : 'It may ignore robots.txt'}
          >
            {badge}{' '}
          </span>
        )}
        {agent === TRAINING_OPT_OUT && (
          <div className="fine-print">
            Block it to tell Google, Microsoft, OpenAI and Anthropic not to train on your pages.
          </div>
        )}
      </th>
      <td>
        {allowed === null ? <span className="muted">–</span> : <VerdictWord allowed={allowed} />}
      </td>
      <td>{STATE_TITLES[state]}</td>
      <td className="follows">
        <Follows {...standing} />
      </td>
      <td className="action">
        {!isPlaceholder && (
          <EditButton
            className="link"
            title={`${verb}${isFullyBlocked ? '' : ' for'} ${clip(label, 40)}`}
            request={{
              kind: isFullyBlocked ? 'unblock' : 'block',
              ...(isUnknown ? { token: agent } : { agent }),
            }}
          >
            {verb}
          </EditButton>
        )}
      </td>
    </tr>
  );
});
