import { memo, type ReactNode } from 'react';
import type { Standing } from '../../../core/analysis/roster.ts';
import type { SiteState } from '../../../core/proof/site-state.ts';
import { clip } from '../../../core/text/words.ts';
import { askAbout } from '../../commands/view.ts';
import { LineLink } from '../common/Prose.tsx';
import { VerdictWord } from '../common/VerdictWord.tsx';
import { EditButton } from '../edits/EditButton.tsx';
import { useWorkbench } from '../hooks.ts';

export const STATE_TITLES: Record<SiteState, string> = {
  open: 'Allowed',
  partly: 'Partly blocked',
  closed: 'Blocked',
  unproven: 'Unknown',
};

function Follows({ basis, token, groupLine }: Standing): ReactNode {
  if (groupLine === null) {
    const words =
      basis === 'star-ignored'
        ? 'Ignores *'
        : basis === 'too-large'
          ? 'File too large'
          : 'No group';
    return <span className="muted">{words}</span>;
  }
  return (
    <>
      <LineLink line={groupLine} /> {basis !== 'named' && <code translate="no">{token}</code>}
    </>
  );
}

export const CrawlerRow = memo(function CrawlerRow(standing: Standing): ReactNode {
  const workbench = useWorkbench();
  const { agent, label, badge, allowed, state, isFullyBlocked, isPlaceholder, isUnknown } =
    standing;
  const verb = isFullyBlocked ? 'Unblock' : 'Block site';
  return (
    <tr>
      <th scope="row">
        <button
          type="button"
          className="link name"
          translate={isPlaceholder ? 'yes' : 'no'}
          onClick={() => askAbout(workbench, { agent })}
        >
          {isPlaceholder ? 'Any unlisted crawler' : clip(label, 40)}
        </button>{' '}
        {badge && (
          <span
            className="badge"
            title={badge === 'retired' ? undefined : 'It may ignore robots.txt'}
          >
            {badge}
          </span>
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
